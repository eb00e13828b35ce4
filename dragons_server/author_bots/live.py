"""An author's bot in a live game on a server. It is asked once a tick, and a slow one skips to the newest."""

from collections.abc import Iterable

from msgspec import DecodeError, Raw, json

from dragons_server.author_bots.author_bot import AuthorBot
from dragons_server.author_bots.link import Link, Refused
from dragons_server.games.interface import LiveGame
from dragons_server.games.registry import GAMES
from shared.mistake import Mistake
from shared.protocol.errors import Code
from shared.protocol.messages import GameState, LiveState, Lobby, Message
from shared.protocol.requests import Command


class LiveSeat:
    def __init__(self, bot: AuthorBot) -> None:
        self._bot = bot
        self._lobby: Lobby | None = None
        self._view: dict[str, Raw] = {}
        """Brief views are laid over the last whole one, so that the bot is always given a whole one."""
        self._asked_at: int | None = None

    def follow(self, link: Link, news: Iterable[Message]) -> None:
        state = None
        for message in news:
            if isinstance(message, Lobby):
                self._lobby = message
            elif isinstance(message, LiveState):
                state = message
                self._view = (self._view if state.brief else {}) | _fields(state.view)
        lobby = self._lobby
        if state and lobby and lobby.state is GameState.RUNNING and not state.starts_in:
            game = GAMES.get(lobby.game)
            if isinstance(game, LiveGame) and state.turn != self._asked_at:
                self._asked_at = state.turn
                if command := self._bot.command(state.turn, json.encode(self._view), game.command_type):
                    self._give(link, state, json.encode(command))

    def _give(self, link: Link, state: LiveState, command: bytes) -> None:
        try:
            link.ask(Command(game_id=state.game_id, command=Raw(command)))
        except Refused as refused:
            if refused.code not in (Code.REFUSED, Code.TOO_FAST):
                raise
            self._bot.report(state.turn, f"gave {command.decode()}, but {refused}")


def _fields(view: Raw) -> dict[str, Raw]:
    try:
        return json.decode(view, type=dict[str, Raw])
    except (DecodeError, UnicodeError) as error:
        raise Mistake(f"the server cannot be understood: {error}") from None
