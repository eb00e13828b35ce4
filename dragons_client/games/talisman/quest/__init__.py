"""Quest and Cave: a dragon and its orders."""
