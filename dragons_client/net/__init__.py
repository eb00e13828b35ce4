"""The connection to a server, and the servers that this player knows."""
