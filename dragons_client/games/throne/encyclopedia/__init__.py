"""Broken Throne's pages of the encyclopedia."""
