"""The player's own units: their words, their commands, their panel and their directory."""
