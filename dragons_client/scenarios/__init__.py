"""What any game can show of the scenarios. Nothing here names a game."""
