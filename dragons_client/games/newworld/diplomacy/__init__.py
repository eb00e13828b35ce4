"""Treaties, independence and the mother country's army, on screen."""
