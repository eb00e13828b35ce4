"""The coach of the guided first game."""
