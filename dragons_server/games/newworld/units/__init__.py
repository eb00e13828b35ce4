"""Units take their orders, step, change holders and march."""
