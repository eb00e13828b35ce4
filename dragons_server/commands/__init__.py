"""The commands of ``dragons-server``."""
