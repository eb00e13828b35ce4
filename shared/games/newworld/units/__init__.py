"""Units: their orders, their moves, and who holds whom."""
