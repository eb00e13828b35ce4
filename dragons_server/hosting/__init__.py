"""Lobbies, seats and clocks: a ``hall`` of games, each at a ``table``. Nothing here names a game."""
