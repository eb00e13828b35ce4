"""What the scenarios add to Talisman's screens."""
