"""Battles: the odds before one, the board on which it is fought or watched, and its news."""
