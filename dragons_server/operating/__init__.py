"""What the operator may ask of a server, whether it is running or stopped."""
