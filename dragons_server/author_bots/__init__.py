"""Bots that other people write. Only a command line leads here: the server never imports this package."""
