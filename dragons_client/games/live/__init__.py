"""What the tables of live games share."""
