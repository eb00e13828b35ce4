"""What stands beside the board: the parchment margin, and the side column."""
