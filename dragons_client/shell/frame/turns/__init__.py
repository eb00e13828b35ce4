"""The frame of a turn game: the countdown, Ready and the tabs."""
