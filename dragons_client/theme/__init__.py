"""Palette, type, art and the widgets that wear them: an illuminated atlas on a dark table.

Call ``style.apply_theme(app)`` once, then build screens from ``widgets`` and stock Qt controls.
"""
