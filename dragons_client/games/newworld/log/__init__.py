"""New World's events in words."""
