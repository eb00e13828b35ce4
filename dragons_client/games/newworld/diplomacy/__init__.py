"""The Nations screen: treaties, tribes, independence and the mother country's army."""
