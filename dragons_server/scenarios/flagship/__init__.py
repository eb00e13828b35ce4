"""Flagship's rules, for any game that can say what its flagship and holdings are."""
