"""The take and destroy missions, and the battles that they bring about."""
