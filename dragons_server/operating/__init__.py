"""Running a server: its start and stop, folder, settings and log, and what its operator may ask of it."""
