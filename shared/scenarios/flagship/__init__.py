"""Flagship: each player keeps one piece alive, and hunts the others'."""
