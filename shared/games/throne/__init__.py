"""Broken Throne: what both ends know of it."""
