"""Flagship on New World's screens."""
