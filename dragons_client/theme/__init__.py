"""Palette, type, art and the widgets that wear them."""
