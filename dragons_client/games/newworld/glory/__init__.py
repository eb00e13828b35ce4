"""Nations, their abilities and their points."""
