"""New World's screens."""
