"""What the scenarios mean in Talisman, as both ends need it."""
