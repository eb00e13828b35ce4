"""The pages of the game that a visit follows: its lobby, its frame, and a shared screen's curtain."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import LiveTable, TurnTable
from dragons_client.games.registry import TABLES
from dragons_client.net.link import Ask
from dragons_client.net.transport import Clock
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.live.sitting import LiveSitting
from dragons_client.shell.frame.sitting import Sitting
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.shell.hot_seat.passing import Passing
from dragons_client.shell.lobby.page import LobbyPage
from dragons_client.shell.place import Place
from shared.games.registry import DECLARATIONS
from shared.loading import uncollected
from shared.protocol.messages import Announcement, Chat, GameState, LiveState, Lobby, Message, TurnView


class GamePages(QObject):
    page_wanted = Signal(QWidget)
    leave_wanted = Signal()

    def __init__(self, parent: QObject, place: Place, ask: Ask, clock: Clock) -> None:
        super().__init__(parent)
        self.lobby: Lobby | None = None
        self.lobby_page: LobbyPage | None = None
        self.sitting: Sitting | None = None
        self._place, self._ask, self._clock = place, ask, clock
        self._table_ahead: TurnTable | LiveTable | None = None
        self._conversation = Conversation(place.player)
        self.passing = self._new_passing()

    @property
    def player(self) -> str:
        """The name of whoever has the screen."""
        lobby = self.lobby
        return (
            lobby.seats[lobby.your_seat].name if lobby and lobby.your_seat is not None else self._place.player
        )

    @property
    def skips_lobby(self) -> bool:
        return self._table_ahead is not None

    def skip_lobby(self, game: str) -> None:
        """Builds the table while the server makes the world."""
        with uncollected():
            self._table_ahead = self._table_ahead or TABLES[game]()

    def hear(self, news: Message) -> None:
        """Raises ``msgspec.DecodeError`` for a view that the table cannot read."""
        if isinstance(news, Chat) and self.passing.curtain is None:
            self._conversation.hear(news.lines)
        elif isinstance(news, Announcement) and self.lobby_page is not None:
            self.lobby_page.announce(news)
        elif isinstance(news, Lobby):
            self.lobby = news
            if news.state is GameState.LOBBY and not self.skips_lobby:
                self._show_lobby(news)
        if self.passing.withholds(news):
            return
        lobby, sitting = self.lobby, self.sitting
        if isinstance(news, TurnView | LiveState) and lobby and (not sitting or sitting.seat != news.seat):
            with uncollected():
                self._sit_down(lobby, news)
        elif sitting is not None:
            sitting.hear(news)

    def save(self) -> None:
        if self.sitting is not None:
            self.sitting.save()

    def interrupt(self) -> None:
        self.passing.interrupt()
        if self.lobby_page is not None:
            self.lobby_page.forget_requests()
        if self.sitting is not None:
            self.sitting.interrupt()

    def forget_game(self) -> None:
        self.forget_player()
        self.lobby = None
        self.passing.deleteLater()
        self.passing = self._new_passing()

    def forget_player(self) -> None:
        """Destroys every page, and the chat."""
        self._clear()
        self._conversation = Conversation(self._place.player)

    def _show_lobby(self, lobby: Lobby) -> None:
        if self.player != self._conversation.player:
            self.forget_player()
            self._conversation.player = self.player
        if self.lobby_page is None:
            declaration = DECLARATIONS[lobby.game].as_hosted(lobby.catalogue)
            page = self.lobby_page = LobbyPage(declaration, lobby, self._conversation, self._ask, self._place)
            page.leave_wanted.connect(self.leave_wanted)
            self.page_wanted.emit(page)
        else:
            self.lobby_page.show_lobby(lobby)

    def _sit_down(self, lobby: Lobby, view: TurnView | LiveState) -> None:
        ahead, self._table_ahead = self._table_ahead, None
        self._clear()
        self._conversation.player = self.player
        table = ahead or TABLES[lobby.game]()
        if isinstance(table, LiveTable):
            self.sitting = LiveSitting(table, lobby, self._conversation, self._ask)
        else:
            self.sitting = TurnSitting(table, lobby, self._conversation, self._ask, self._clock)
        if self._place.lesson and self._place.lesson.game == lobby.game:
            table.teach()
        self.sitting.frame.leave_wanted.connect(self.leave_wanted)
        self.page_wanted.emit(self.sitting.frame)
        self.sitting.hear(view)
        if isinstance(self.sitting, TurnSitting):
            self.passing.seat(self.sitting)

    def _new_passing(self) -> Passing:
        passing = Passing(self, self._ask, self._clock, self.forget_player)
        passing.page_wanted.connect(self.page_wanted)
        passing.leave_wanted.connect(self.leave_wanted)
        return passing

    def _clear(self) -> None:
        self.passing.forget_pages()
        if self.sitting is not None:
            self.sitting.end()
        for page in (self.lobby_page, self._table_ahead):
            if page is not None:
                page.deleteLater()
        self.sitting = self.lobby_page = self._table_ahead = None
