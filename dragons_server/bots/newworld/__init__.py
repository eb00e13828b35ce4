"""Computer players for New World."""
