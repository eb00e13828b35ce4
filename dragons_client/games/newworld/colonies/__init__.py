"""The colony view, and the table of all colonies."""
