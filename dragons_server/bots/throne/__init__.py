"""Broken Throne's computer players."""
