"""The flying lesson."""
