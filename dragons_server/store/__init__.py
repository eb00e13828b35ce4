"""The SQLite file that holds everything a restart must not lose."""
