"""Lobbies, seats and clocks. Nothing here names a game."""
