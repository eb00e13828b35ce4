"""Computer players for Talisman."""
