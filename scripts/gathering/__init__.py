"""Gathers the wheels that the guests' page offers. ``scripts/gather.py`` runs it."""
