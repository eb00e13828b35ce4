"""Once logged in: the list of games, a lobby, a game, and the requests that lead between them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import Lesson, LiveTable, TurnTable
from dragons_client.games.registry import TABLES, load_screens
from dragons_client.net.address import Address
from dragons_client.net.link import Answer
from dragons_client.net.sense import check_numbers
from dragons_client.net.session import Session
from dragons_client.net.transport import Cause, Clock, Failure
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.live_sitting import LiveSitting
from dragons_client.shell.frame.sitting import Sitting
from dragons_client.shell.frame.turn_sitting import TurnSitting
from dragons_client.shell.game_list.obvious_game import obvious_game
from dragons_client.shell.game_list.page import GamesPage
from dragons_client.shell.hot_seat.passing import Passing
from dragons_client.shell.lobby.page import SOLO_LEVEL, LobbyPage
from shared.games.registry import DECLARATIONS
from shared.loading import uncollected
from shared.protocol.messages import (
    GAME_CLOSED,
    KICKED,
    Announcement,
    Chat,
    Error,
    GameList,
    GameState,
    LiveState,
    Lobby,
    Message,
    Notice,
    TurnView,
)
from shared.protocol.requests import (
    AddCompanion,
    CreateGame,
    Join,
    Leave,
    Ping,
    Request,
    Start,
    UploadPlan,
    Watch,
)

SOLO_OPTIONS: dict[str, object] = {"turn_seconds": 0}
"""Nobody waits for a solo player, who may read every screen at leisure."""


class Place(NamedTuple):
    server: str
    player: str
    solo: bool
    invitations: list[Address]
    remembered: bool = False
    """Whether the player came in without typing, and so is taken on to an obvious game."""
    lesson: Lesson | None = None
    companions: tuple[str, ...] = ()
    """Those who share the screen in every new game."""
    by_file: bool = False
    """Whether its games are those that the player hosts by file."""


class Visit(QObject):
    page_wanted = Signal(QWidget)
    exit_wanted = Signal()
    heard = Signal(object)
    """Every message that answers no request, after the pages have had it."""

    def __init__(
        self, window: QWidget, session: Session, clock: Clock, place: Place, straight_into: str | None
    ) -> None:
        super().__init__(window)
        self.sitting: Sitting | None = None
        self.lobby: Lobby | None = None
        self._session, self._clock, self._place = session, clock, place
        self._straight_into = straight_into
        self._table_ahead: TurnTable | LiveTable | None = None
        self._game_id: int | None = None
        self._lobby_page: LobbyPage | None = None
        self._conversation = Conversation(place.player)
        self.passing = self._new_passing()
        self._password = ""
        self._greeted = False
        self._entering = self._rejoining = False
        self._games = GamesPage(place.server, place.player, place.invitations, solo=place.solo)
        if place.companions:
            self._games.offer_hot_seat()
        elif place.by_file:
            self._games.offer_by_file()
        self._games.questions.entry_wanted.connect(self.enter)
        self._games.questions.create_wanted.connect(self._create)
        self._games.questions.deletion_wanted.connect(self._insist)
        self._games.back_wanted.connect(self.exit_wanted)

    @property
    def is_seated(self) -> bool:
        return self._game_id is not None

    @property
    def is_by_file(self) -> bool:
        return self._place.by_file

    @property
    def games_page(self) -> GamesPage:
        return self._games

    @property
    def has_unsent_edits(self) -> bool:
        return self.sitting is not None and self.sitting.has_unsent_edits

    def hear(self, news: Message) -> None:
        if isinstance(news, GameList):
            self._list(news)
        elif getattr(news, "game_id", None) == self._game_id:
            try:
                check_numbers(news)
                self._follow(news)
            except msgspec.DecodeError as error:
                self._session.give_up(Failure(Cause.MALFORMED, str(error)))
        self.heard.emit(news)

    def ask(self, request: Request, answered: Callable[[Answer], object]) -> None:
        """Without a connection the request is dropped, and never answered."""
        # Until the view is back, a plan's revision is unknown. The sitting sends it then.
        if not (self._rejoining and isinstance(request, UploadPlan)):
            self._session.ask(request, answered)

    def interrupt(self) -> None:
        self._entering = False
        self.passing.interrupt()
        if self._lobby_page is not None:
            self._lobby_page.forget_requests()
        if self.sitting is not None:
            self.sitting.interrupt()

    def resume(self) -> None:
        """Goes back to the seat, lobby or spectator's place that was held."""
        self.interrupt()
        if self._game_id is None:
            self._greeted = self._greeted and self._games.isVisible()
        else:
            self._rejoining = True
            watching = self.lobby is not None and self.lobby.your_seat is None
            self.enter((Watch if watching else Join)(game_id=self._game_id, password=self._password))

    def save(self, then: Callable[[], object]) -> None:
        """As ``leave_game``, but stays."""
        if self.sitting is not None:
            self.sitting.save()
        self._session.ask(Ping(), lambda _: then())

    def leave_game(self, then: Callable[[], object]) -> None:
        """Requests are answered in order, so the plan is stored by the time of ``then``."""
        if self.sitting is not None:
            self.sitting.save()
        if self._game_id is not None:
            self._session.ask(Leave(game_id=self._game_id), lambda _: then())

    def abandon_pages(self) -> None:
        """After a mishap, when none of them can be trusted. ``resume`` has them built afresh."""
        with suppress(Exception):
            if self.sitting is not None:
                self.sitting.save()
        self._forget_player()

    def end(self) -> None:
        self._stand_up()
        self._games.deleteLater()
        self.deleteLater()

    def _list(self, news: GameList) -> None:
        self._games.show_games(news)
        if self._greeted:
            return
        self._greeted = True
        if self._place.lesson and all(game.state is GameState.OVER for game in news.games):
            self._straight_into = self._place.lesson.game
        if self._place.solo and self._straight_into:
            self._create(self._straight_into, self._games.suggested_name())
        elif self._place.solo and not news.games:
            self._show_games()
            self._games.offer_new_game()
        elif self._place.remembered and (obvious := obvious_game(news)):
            self.enter(Join(game_id=obvious.game_id))
        else:
            self._show_games()

    def _create(self, game: str, name: str, password: str = "") -> None:
        declaration, solo = DECLARATIONS[game], self._place.solo
        players = 1 + len(self._place.companions)
        seats = max(declaration.default_seats, players)
        bots = [SOLO_LEVEL] * (seats - players) if solo else []
        options = SOLO_OPTIONS if solo and not declaration.live else {}
        if (lesson := self._place.lesson) and lesson.game == game:
            seats, bots, options = len(lesson.bots) + 1, list(lesson.bots), lesson.options
        self.enter(
            CreateGame(game=game, name=name, seats=seats, bots=bots, options=options, password=password)
        )
        if self._straight_into:
            load_screens(game)

    def enter(self, request: Request) -> None:
        """Sends any request that is answered like ``Join``, and follows that game."""
        # A double click must not make two games.
        if not self._entering:
            self._entering = True
            self._password = getattr(request, "password", "")
            self._session.ask(request, partial(self._seated, request))

    def _seated(self, request: Request, answer: Answer) -> None:
        self._entering = False
        self._game_id = None if isinstance(answer, Error) else answer.game_id
        if isinstance(request, CreateGame) and self._game_id is not None:
            for name in self._place.companions:
                self._insist(AddCompanion(game_id=self._game_id, name=name))
        if self._straight_into and self._game_id is not None:
            self._insist(Start(game_id=self._game_id))
            # While the server makes the world.
            with uncollected():
                self._table_ahead = self._table_ahead or TABLES[self._straight_into]()
        self._turn_back_if_refused(request, answer)

    def _insist(self, request: Request) -> None:
        self.ask(request, partial(self._turn_back_if_refused, request))

    def _turn_back_if_refused(self, request: Request, answer: Answer) -> None:
        if isinstance(answer, Error):
            self._show_games()
            self._games.questions.refused(request, answer)

    def _follow(self, news: Message) -> None:
        if isinstance(news, TurnView | LiveState):
            self._rejoining = False
        if isinstance(news, Chat) and self.passing.curtain is None:
            self._conversation.hear(news.lines)
        elif isinstance(news, Announcement) and self._lobby_page is not None:
            self._lobby_page.announce(news)
        elif isinstance(news, Notice) and news.code in (KICKED, GAME_CLOSED) and self.lobby is not None:
            name = self.lobby.name
            self._show_games()
            self._games.questions.turned_out(name, kicked=news.code == KICKED)
        if isinstance(news, Lobby):
            self.lobby = news
            if news.state is GameState.LOBBY and not self._straight_into:
                self._show_lobby(news)
        if self.passing.withholds(news):
            return
        lobby, sitting = self.lobby, self.sitting
        if (
            isinstance(news, TurnView | LiveState)
            and lobby
            and (sitting is None or sitting.seat != news.seat)
        ):
            with uncollected():
                self._sit_down(lobby, news)
        elif sitting is not None:
            sitting.hear(news)

    def _show_lobby(self, lobby: Lobby) -> None:
        if self._player_in(lobby) != self._conversation.player:
            self._forget_player()
            self._conversation.player = self._player_in(lobby)
        if self._lobby_page is None:
            place = self._place
            declaration = DECLARATIONS[lobby.game].as_hosted(lobby.catalogue)
            page = LobbyPage(
                declaration, lobby, self._conversation, self.ask, place.invitations, solo=place.solo
            )
            page.leave_wanted.connect(self._leave)
            self._lobby_page = page
            self.page_wanted.emit(page)
        else:
            self._lobby_page.show_lobby(lobby)

    def _sit_down(self, lobby: Lobby, view: TurnView | LiveState) -> None:
        ahead, self._table_ahead = self._table_ahead, None
        self._clear_pages()
        self._conversation.player = self._player_in(lobby)
        table = ahead or TABLES[lobby.game]()
        if isinstance(table, LiveTable):
            self.sitting = LiveSitting(table, lobby, self._conversation, self.ask)
        else:
            self.sitting = TurnSitting(table, lobby, self._conversation, self.ask, self._clock)
        if self._place.lesson and self._place.lesson.game == lobby.game:
            table.teach()
        self.sitting.frame.leave_wanted.connect(self._leave)
        self.page_wanted.emit(self.sitting.frame)
        self.sitting.hear(view)
        if isinstance(self.sitting, TurnSitting):
            self.passing.seat(self.sitting)

    def _player_in(self, lobby: Lobby) -> str:
        return self._place.player if lobby.your_seat is None else lobby.seats[lobby.your_seat].name

    def _new_passing(self) -> Passing:
        passing = Passing(self, self.ask, self._clock, self._forget_player)
        passing.page_wanted.connect(self.page_wanted)
        passing.leave_wanted.connect(self._leave)
        return passing

    def _leave(self) -> None:
        if not self._session.is_open:
            self.exit_wanted.emit()
            return
        was_only_game = self._lobby_page is not None and self._games.count == 1
        is_done = self._place.lesson or (self._place.solo and was_only_game)
        self.leave_game(self.exit_wanted.emit if is_done else self._show_games)

    def _show_games(self) -> None:
        self.page_wanted.emit(self._games)
        self._stand_up()

    def _stand_up(self) -> None:
        self._forget_player()
        self._game_id = self.lobby = None
        self.passing.deleteLater()
        self.passing = self._new_passing()

    def _forget_player(self) -> None:
        self._clear_pages()
        self._conversation = Conversation(self._place.player)

    def _clear_pages(self) -> None:
        self._straight_into = None
        self.passing.forget_pages()
        if self.sitting is not None:
            self.sitting.end()
        for page in (self._lobby_page, self._table_ahead):
            if page is not None:
                page.deleteLater()
        self.sitting = self._lobby_page = self._table_ahead = None
