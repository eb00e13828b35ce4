"""Sky Siege's pages of the encyclopedia."""
