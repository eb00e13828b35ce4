"""Broken Throne's world and rules."""
