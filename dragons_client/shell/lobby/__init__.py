"""A game before it begins: its seats and its options."""
