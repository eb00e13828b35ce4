"""The painted board, and all that is drawn on it."""
