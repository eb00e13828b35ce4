"""The coach of the guided first landing."""
