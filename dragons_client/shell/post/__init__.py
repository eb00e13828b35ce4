"""Play by file: the host sends turn files and takes orders in, and a player plans with no server."""
