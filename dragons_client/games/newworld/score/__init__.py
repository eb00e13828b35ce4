"""The score, and how the nations and tribes stand towards the player."""
