"""Long Winter: frost closes in from the edges, and the game ends by a set turn."""
