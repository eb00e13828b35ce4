"""The score: the race of the totals, and one nation's points."""
