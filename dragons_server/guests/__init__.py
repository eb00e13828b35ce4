"""The web page from which guests with no internet install the game."""
