"""The scenarios that New World offers."""
