"""Words a month's events, and the player's own casts and refused orders, for the frame's log."""
