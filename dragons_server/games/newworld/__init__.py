"""New World: its world, and the resolution of a turn."""
