"""Victory points: the activities, the abilities, and the nations that have them."""
