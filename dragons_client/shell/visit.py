"""Once logged in: the list of games, and the requests that lead into a game and out of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.registry import load_screens
from dragons_client.net.link import Answer
from dragons_client.net.sense import check_numbers
from dragons_client.net.session import Session
from dragons_client.net.transport import Cause, Clock, Failure
from dragons_client.shell.frame.sitting import Sitting
from dragons_client.shell.game_list.obvious_game import obvious_game
from dragons_client.shell.game_list.page import GamesPage
from dragons_client.shell.game_pages import GamePages
from dragons_client.shell.next_game import NextGameCall, next_game
from dragons_client.shell.place import Place
from shared.protocol.codes import NoticeCode
from shared.protocol.errors import Code
from shared.protocol.messages import (
    Error,
    GameInfo,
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


class Visit(QObject):
    page_wanted = Signal(QWidget)
    exit_wanted = Signal()
    heard = Signal(object)
    """Every message that answers no request, after the pages have had it."""

    def __init__(
        self, window: QWidget, session: Session, clock: Clock, place: Place, straight_into: str | None
    ) -> None:
        super().__init__(window)
        self.place = place
        self._session, self._straight_into = session, straight_into
        self._game_id: int | None = None
        self._password = ""
        self._unanswered_play: CreateGame | None = None
        self._greeted = self._entering = self._rejoining = False
        self.pages = GamePages(self, place, self.ask, clock)
        self.pages.page_wanted.connect(self.page_wanted)
        self.pages.leave_wanted.connect(self._leave)
        self.games_page = GamesPage(place)
        self.games_page.back_wanted.connect(self.exit_wanted)
        questions = self.games_page.questions
        questions.entry_wanted.connect(self.enter)
        questions.create_wanted.connect(self._create)
        questions.play_wanted.connect(self._play)
        questions.deletion_wanted.connect(self._insist)

    @property
    def lobby(self) -> Lobby | None:
        return self.pages.lobby

    @property
    def sitting(self) -> Sitting | None:
        return self.pages.sitting

    @property
    def is_seated(self) -> bool:
        return self._game_id is not None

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

    def enter(self, request: Request, *, at_once: bool = False) -> None:
        """Sends any request that is answered like ``Join``, and follows that game."""
        # A double click must not make two games.
        if not self._entering:
            self._entering = True
            self.games_page.show_entering(True)
            self._password = getattr(request, "password", "")
            self._session.ask(request, partial(self._seated, request, at_once))

    def interrupt(self) -> None:
        self._entering = False
        self.games_page.show_entering(False)
        self.pages.interrupt()

    def resume(self) -> None:
        """Goes back to the seat, lobby or spectator's place that was held."""
        self.interrupt()
        if self._game_id is None:
            self._greeted = self._greeted and self.games_page.isVisible() and not self._unanswered_play
        else:
            self._rejoining = True
            watching = self.lobby is not None and self.lobby.your_seat is None
            again = (Watch if watching else Join)(game_id=self._game_id, password=self._password)
            self.enter(again, at_once=self.pages.skips_lobby)

    def save(self, then: Callable[[], object]) -> None:
        """As ``leave_game``, but stays."""
        self.pages.save()
        self._session.ask(Ping(), lambda _: then())

    def leave_game(self, then: Callable[[], object]) -> None:
        """Requests are answered in order, so the plan is stored by the time of ``then``."""
        self.pages.save()
        if self._game_id is not None:
            self._session.ask(Leave(game_id=self._game_id), lambda _: then())

    def abandon_pages(self) -> None:
        """After a mishap, when none of them can be trusted. ``resume`` has them built afresh."""
        with suppress(Exception):
            self.pages.save()
        self._straight_into = self._unanswered_play = None
        self.pages.forget_player()

    def end(self) -> None:
        self._stand_up()
        self.games_page.deleteLater()
        self.deleteLater()

    def _list(self, news: GameList) -> None:
        self.games_page.show_games(news)
        self._call_to_next_game(news)
        if self._greeted:
            return
        self._greeted, place = True, self.place
        if place.lesson and all(game.state is GameState.OVER for game in news.games):
            self._straight_into = place.lesson.game
        if self._unanswered_play:
            self._play_after_all(self._unanswered_play, news)
        elif place.solo and self._straight_into:
            self._play(self._straight_into, self.games_page.suggested_name())
        elif place.solo and not news.games:
            self._show_games()
            self.games_page.offer_new_game()
        elif place.remembered and (obvious := obvious_game(news)):
            self.enter(Join(game_id=obvious.game_id))
        else:
            self._show_games()

    def _call_to_next_game(self, news: GameList) -> None:
        if self.sitting is None or self._game_id is None:
            return
        frame, game = self.sitting.frame, next_game(news, self._game_id)
        call = frame.findChild(NextGameCall)
        if call is None and game is not None:
            call = NextGameCall(frame)
            call.join_wanted.connect(self._go_on_to)
        if call is not None:
            call.offer(game)

    def _go_on_to(self, game: GameInfo) -> None:
        def knock() -> None:
            self._show_games()
            self.games_page.questions.join(game)

        self.leave_game(knock)

    def _create(self, game: str, name: str, password: str) -> None:
        self.enter(self.place.new_game(game, name, password))

    def _play(self, game: str, name: str) -> None:
        self._unanswered_play = self.place.new_game(game, name, "")
        self.enter(self._unanswered_play, at_once=True)
        load_screens(game)

    def _play_after_all(self, request: CreateGame, news: GameList) -> None:
        """The link was lost before the answer, and the server may have made the game."""
        lobbies = (each for each in news.games if each.state is GameState.LOBBY)
        made = next(
            (each for each in lobbies if (each.game, each.name) == (request.game, request.name)), None
        )
        self.enter(Join(game_id=made.game_id) if made else request, at_once=True)

    def _seated(self, request: Request, at_once: bool, answer: Answer) -> None:
        play = self._unanswered_play
        self._entering, self._straight_into, self._unanswered_play = False, None, None
        game_id = self._game_id = None if isinstance(answer, Error) else answer.game_id
        if game_id is None:
            self._turn_back_if_refused(request, answer)
            return
        if at_once:
            self._start(game_id)
        if play and at_once:
            self.pages.skip_lobby(play.game)
        elif isinstance(request, CreateGame):
            for name in self.place.companions:
                self._insist(AddCompanion(game_id=game_id, name=name))

    def _start(self, game_id: int) -> None:
        start = Start(game_id=game_id)

        def answered(answer: Answer) -> None:
            # An earlier one may have got through just before the link was lost.
            if not (isinstance(answer, Error) and answer.code == Code.WRONG_STATE):
                self._turn_back_if_refused(start, answer)

        self.ask(start, answered)

    def _insist(self, request: Request) -> None:
        self.ask(request, partial(self._turn_back_if_refused, request))

    def _turn_back_if_refused(self, request: Request, answer: Answer) -> None:
        if isinstance(answer, Error):
            self._show_games()
            self.games_page.questions.refused(request, answer)

    def _follow(self, news: Message) -> None:
        if isinstance(news, TurnView | LiveState):
            self._rejoining = False
        if (
            isinstance(news, Notice)
            and news.code in (NoticeCode.KICKED, NoticeCode.GAME_CLOSED)
            and (lobby := self.lobby)
        ):
            self._show_games()
            self.games_page.questions.turned_out(lobby.name, kicked=news.code == NoticeCode.KICKED)
        else:
            self.pages.hear(news)

    def _leave(self) -> None:
        if not self._session.is_open:
            self.exit_wanted.emit()
            return
        was_only_game = self.pages.lobby_page is not None and len(self.games_page.rows) == 1
        is_done = self.place.lesson or (self.place.solo and was_only_game)
        self.leave_game(self.exit_wanted.emit if is_done else self._show_games)

    def _show_games(self) -> None:
        self.games_page.show_entering(False)
        self.page_wanted.emit(self.games_page)
        self._stand_up()

    def _stand_up(self) -> None:
        self._game_id = None
        self.pages.forget_game()
