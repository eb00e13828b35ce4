"""The map: its painting, and the screen that gives orders on it."""
