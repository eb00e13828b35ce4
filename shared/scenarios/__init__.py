"""What both ends know of the rules that stack on a game. Nothing here names a game."""
