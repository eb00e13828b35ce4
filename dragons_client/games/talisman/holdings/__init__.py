"""The tables of the player's cities and dragons."""
