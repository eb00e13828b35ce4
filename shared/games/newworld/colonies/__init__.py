"""Colonies: what they are, what may be ordered, and the formulas that the server and the screens share."""
