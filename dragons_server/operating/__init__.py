"""Running a server: its folder, settings and log, and what its operator may ask of it."""
