"""The game, if there is one, that a returning player is taken straight into."""

from shared.games.registry import DECLARATIONS
from shared.protocol.messages import GameInfo, GameList, GameState

RECENT_SECONDS = 20 * 60
"""A game that paused longer ago is one saved for another day, and today may be for a new one."""


def obvious_game(listing: GameList) -> GameInfo | None:
    games = [game for game in listing.games if game.game in DECLARATIONS and game.state is not GameState.OVER]
    own = [game for game in games if game.your_seat is not None]
    lobbies = [game for game in games if game.state is GameState.LOBBY and game.open_seats]
    live = [game for game in own if game.state is not GameState.PAUSED or game.saved_ago < RECENT_SECONDS]
    choices = live + [game for game in lobbies if game not in live]
    if len(choices) != 1 or (choices[0].locked and not live):
        return None
    return choices[0]
