"""The pictures of Sky Siege."""
