"""What is about to go wrong, and how to put it right."""
