"""The report of a battle, round by round."""
