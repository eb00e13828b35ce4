"""Calls a player who lingers over a finished game to the lobby where someone from that table now sits."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.shell.wording import declared
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, IconButton, Parchment, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.registry import DECLARATIONS
from shared.protocol.messages import GameInfo, GameList, GameState

_WIDTH, _HEIGHT, _TOP = 640, 50, 6


def next_game(listing: GameList, game_id: int) -> GameInfo | None:
    """The newest such lobby with a seat to spare, once the game ``game_id`` is over."""
    last = next((game for game in listing.games if game.game_id == game_id), None)
    if last is None or last.state is not GameState.OVER:
        return None
    for game in listing.games:
        is_open = game.state is GameState.LOBBY and game.open_seats and game.your_seat is None
        if is_open and game.game in DECLARATIONS and set(game.players) & set(last.players):
            return game
    return None


class NextGameCall(Parchment):
    """Lies along the top of a frame. It takes no focus, as the player may be typing a last word."""

    join_wanted = Signal(object)
    """The ``GameInfo`` on show."""

    def __init__(self, frame: QWidget) -> None:
        super().__init__(frame)
        self.setObjectName("next_game")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._frame = frame
        self._game: GameInfo | None = None
        self._words = ElidingLabel("", Role.SUBHEADING, colour=palette.INK)
        join = Button(self.tr("Join"), name="join_next_game", primary=True)
        set_tooltip(join, self.tr("Leave this table for that lobby"))
        join.clicked.connect(lambda: self.join_wanted.emit(self._game))
        decline = IconButton("cross", self.tr("Not now"), name="decline_next_game", side=34)
        decline.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 4, 8, 4)
        row.addWidget(self._words, 1)
        row.addWidget(join)
        row.addWidget(decline)
        frame.installEventFilter(self)
        self.hide()

    def offer(self, game: GameInfo | None) -> None:
        """One that was declined stays away."""
        before, self._game = self._game, game
        if game is None:
            self.hide()
            return
        title = declared(DECLARATIONS[game.game].title)
        self._words.setText(self.tr("{name} has opened a game of {game}").format(name=game.host, game=title))
        if before is None or before.game_id != game.game_id:
            self._place()
            self.show()
            self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        self.setGeometry((self._frame.width() - _WIDTH) // 2, _TOP, _WIDTH, _HEIGHT)
