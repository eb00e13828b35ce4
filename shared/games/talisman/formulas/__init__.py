"""The arithmetic of the rules. The server resolves with it, and screens and bots forecast with it."""
