"""Sky Siege's screens."""
