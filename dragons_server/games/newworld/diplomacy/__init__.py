"""War and peace, treaties, independence, and the mother country's army."""
