"""Sky Siege's bots."""
