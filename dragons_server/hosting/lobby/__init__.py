"""A game before it begins: who sits where, with which options."""
