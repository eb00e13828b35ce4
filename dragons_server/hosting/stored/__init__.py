"""A game and its store: keeping it, mending it, and reading its past."""
