"""Founding colonies, running them for a turn, and handing them over."""
