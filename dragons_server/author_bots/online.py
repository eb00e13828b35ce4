"""An author's bot plays one game on a server, as any player would."""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field

from msgspec import Raw, json

from dragons_server.author_bots.author_bot import AuthorBot
from dragons_server.author_bots.link import Link, Refused
from dragons_server.author_bots.live import LiveSeat
from shared.games.registry import DECLARATIONS
from shared.mistake import Mistake
from shared.protocol import requests
from shared.protocol.codes import NoticeCode, Pause
from shared.protocol.errors import Code
from shared.protocol.limits import LARGEST_REQUEST, PROTOCOL
from shared.protocol.messages import GameList, GameState, LastCall, Lobby, Notice, Ok, TurnView

RETRY_SECONDS = 1
RETRIES = 600
_LARGEST_PLAN = LARGEST_REQUEST - 1000


@dataclass(frozen=True)
class Credentials:
    name: str
    password: str = field(repr=False)
    server_password: str = field(repr=False)
    game_password: str = field(repr=False)


class OnlineBot:
    def __init__(self, bot: AuthorBot, credentials: Credentials, game: int | requests.CreateGame) -> None:
        self._bot = bot
        self._credentials = credentials
        self._game = game
        self._is_its_own = not isinstance(game, int)
        self._live = LiveSeat(bot)
        self._was_seated = False
        self._retries = 0
        self._planned = 0, b"{}"

    def play(self, connect: Callable[[], Link]) -> str:
        """Returns how it ended. Raises Mistake, or OSError if the server cannot be reached."""
        if not isinstance(self._game, int):
            self._bot.check_plays(DECLARATIONS[self._game.game])
        while True:
            try:
                with closing(connect()) as link:
                    self._log_in(link)
                    return self._follow(link, self._enter(link))
            except OSError as error:
                if not self._was_seated or self._retries == RETRIES:
                    raise
                if not self._retries:
                    print(f"Reconnecting: {error}", file=sys.stderr, flush=True)
                self._retries += 1
                time.sleep(RETRY_SECONDS)

    def _log_in(self, link: Link) -> None:
        name, password = self._credentials.name, self._credentials.password
        server_password = self._credentials.server_password
        link.ask(requests.Hello(protocol=PROTOCOL, packed=True))
        try:
            link.ask(requests.Login(name=name, password=password, server_password=server_password))
        except Refused as refused:
            if refused.code != Code.UNKNOWN_NAME:
                raise
            link.ask(requests.Register(name=name, password=password, server_password=server_password))

    def _enter(self, link: Link) -> int:
        if isinstance(self._game, int):
            _check_can_play(self._bot, link, self._game)
            answer = link.ask(requests.Join(game_id=self._game, password=self._credentials.game_password))
        else:
            answer = link.ask(self._game)
        if not isinstance(answer, Ok) or answer.game_id is None:
            raise Mistake("the server named no game")
        self._game, self._was_seated, self._retries = answer.game_id, True, 0
        print(f"Seat {answer.seat} of game {answer.game_id}", flush=True)
        return answer.game_id

    def _follow(self, link: Link, game_id: int) -> str:
        while True:
            # Only the latest of each kind counts, so that a slow bot skips the turns that it has missed.
            news = link.news()
            latest = {type(message): message for message in news}
            if isinstance(notice := latest.get(Notice), Notice) and notice.code in (
                NoticeCode.KICKED,
                NoticeCode.GAME_CLOSED,
            ):
                raise Mistake(f"the bot is no longer in game {game_id} ({notice.code})")
            if isinstance(lobby := latest.get(Lobby), Lobby):
                _check_seats(lobby)
                if ending := _ending(lobby):
                    link.ask(requests.Leave(game_id=game_id))
                    return ending
                self._get_going(link, lobby)
            self._live.follow(link, news)
            if isinstance(view := latest.get(TurnView), TurnView) and not view.ready:
                self._plan(link, view)
            if isinstance(call := latest.get(LastCall), LastCall):
                _asked_in_time(
                    link, requests.UploadPlan(game_id=game_id, turn=call.turn, plan=Raw(b"{}"), final=True)
                )

    def _get_going(self, link: Link, lobby: Lobby) -> None:
        leads = self._is_its_own and lobby.host == lobby.your_seat
        if lobby.state is GameState.LOBBY and leads:
            _asked_in_time(link, requests.Start(game_id=lobby.game_id))
        elif lobby.state is GameState.LOBBY and not lobby.seats[lobby.your_seat or 0].ready:
            _asked_in_time(link, requests.SetReady(game_id=lobby.game_id, ready=True))
        elif lobby.pause == Pause.SAVED and leads:
            _asked_in_time(link, requests.ResumeGame(game_id=lobby.game_id))

    def _plan(self, link: Link, view: TurnView) -> None:
        # The bot is asked once a turn, even if a reconnect shows that turn again.
        if self._planned[0] != view.turn:
            self._planned = view.turn, json.encode(self._bot.orders(view.turn, bytes(view.view)))
        if len(plan := self._planned[1]) > _LARGEST_PLAN:
            self._bot.report(view.turn, "failed, and keeps its last plan: this one is too large to send")
            plan = b"{}"
        upload = requests.UploadPlan(game_id=view.game_id, turn=view.turn, plan=Raw(plan), ready=True)
        if answer := _asked_in_time(link, upload):
            self._bot.report_dropped(view.turn, answer.dropped or [])
        else:
            self._bot.report(view.turn, "overran the countdown, and keeps its last plan")


def _check_can_play(bot: AuthorBot, link: Link, game_id: int) -> None:
    """Reads the list that follows a login, so that no seat is taken in vain."""
    listed = {
        game.game_id: game.game for news in link.news() if isinstance(news, GameList) for game in news.games
    }
    if declared := DECLARATIONS.get(listed.get(game_id, "")):
        bot.check_plays(declared)


def _asked_in_time(link: Link, request: requests.Request) -> Ok | None:
    """None if the game has moved on meanwhile."""
    try:
        answer = link.ask(request)
    except Refused as refused:
        if refused.code not in (Code.TURN_OVER, Code.WRONG_STATE):
            raise
        return None
    return answer if isinstance(answer, Ok) else None


def _check_seats(lobby: Lobby) -> None:
    ranked = len(lobby.outcome.ranks if lobby.outcome else lobby.seats)
    if ranked != len(lobby.seats) or lobby.your_seat not in (None, *range(ranked)):
        raise Mistake("the server cannot be understood: its lobby's seats do not add up")


def _ending(lobby: Lobby) -> str | None:
    if (seat := lobby.your_seat) is None:
        return "The seat has gone to another player"
    if outcome := lobby.outcome:
        result = "Won" if seat in outcome.winners else "Lost" if outcome.winners else "Nobody won"
        return f"{result}: rank {outcome.ranks[seat]} of {len(lobby.seats)}"
    return f"Knocked out before turn {lobby.turn}" if lobby.seats[seat].out else None
