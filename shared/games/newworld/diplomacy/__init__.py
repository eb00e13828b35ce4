"""Standing between nations, independence, and the mother country's army."""
