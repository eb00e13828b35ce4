"""What the player can set, where it is kept, and the sheet of keys."""
