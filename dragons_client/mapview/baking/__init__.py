"""Paints the land itself, a chunk at a time, on a worker thread."""
