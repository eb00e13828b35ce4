"""The frame around a game's table. What both kinds of game have is here: log, shields, chat and pause."""
