"""What a game tells both ends: its options, plan, view, events and formulas."""
