"""What a player is warned of while planning."""
