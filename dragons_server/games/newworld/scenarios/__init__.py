"""What New World says of itself to the scenarios."""
