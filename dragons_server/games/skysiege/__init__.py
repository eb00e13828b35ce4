"""Sky Siege's rules."""
