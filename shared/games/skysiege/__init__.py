"""Sky Siege: what both ends know of it."""
