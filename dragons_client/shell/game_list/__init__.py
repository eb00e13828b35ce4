"""The list of games, and what a player is asked on the way from it into one."""
