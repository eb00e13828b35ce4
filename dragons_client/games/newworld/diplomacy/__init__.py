"""The Nations screen: treaties, independence and the mother country's army."""
