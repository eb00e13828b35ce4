"""The cards that every game lays over its screen: how to play, a realm's fall, and the ending."""
