"""The pictures of the buildings, drawn on a square of 100 units for each square of land."""
