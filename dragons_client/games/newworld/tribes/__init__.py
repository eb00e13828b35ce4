"""The tribes: their panel on the Nations screen, and their news."""
