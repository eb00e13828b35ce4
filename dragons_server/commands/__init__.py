"""The commands of ``dragons-server``, one to a file."""
