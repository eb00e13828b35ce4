"""The data folder, and in it the SQLite file that holds everything a restart must not lose."""
