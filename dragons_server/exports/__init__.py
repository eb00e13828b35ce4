"""A game that moves to another server: its file, and the checks that it passes on arrival."""
