"""Talisman's screens."""
