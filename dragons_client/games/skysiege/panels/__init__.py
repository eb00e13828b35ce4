"""What stands beside the sky, in the side column."""
