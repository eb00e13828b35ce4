"""A server as a running program: its settings, how it is put together, its start and stop, and its log."""
