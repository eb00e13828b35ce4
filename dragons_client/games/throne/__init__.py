"""Broken Throne's screen."""
