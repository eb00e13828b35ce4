"""New World: what both ends know of its plans, views, events and formulas."""
