"""The frame around a game's table: log, countdown, Ready, shields and tabs."""
