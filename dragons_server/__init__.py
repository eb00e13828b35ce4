"""The server, which owns the world. Every name here is internal."""
