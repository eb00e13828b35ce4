"""Talk between the people at one game, in its lobby and in its frame."""
