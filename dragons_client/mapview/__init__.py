"""A painted tile map for any game on a square grid. Art is measured in units of 1/52 of a cell."""
