"""The frame of a live game: the clock and the side column."""
