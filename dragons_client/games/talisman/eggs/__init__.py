"""The egg chamber."""
