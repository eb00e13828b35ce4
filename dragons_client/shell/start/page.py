"""The first page: the title over the atlas, and under it one card at a time on the way to a server."""

from functools import cached_property
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dragons_client.net.discovery import Found
from dragons_client.shell.hot_seat.names import NamesCard
from dragons_client.shell.post.card import PostCard
from dragons_client.shell.start.card import Card, WaitCard
from dragons_client.shell.start.choices import Choices
from dragons_client.shell.start.host_card import HostCard
from dragons_client.shell.start.join_card import JoinCard
from dragons_client.shell.start.lesson_card import LessonCard
from dragons_client.shell.start.login_card import LoginCard
from dragons_client.shell.widgets.backdrop import AtlasPage, Board, Picture
from dragons_client.theme.widgets import Label, PictureBorder, Role, Rule

_BOARD_WIDTH = 470
_BOARD_HEIGHT = 760
_MARGIN = 28
_CHOICES_HEIGHT = 428
_Card = TypeVar("_Card", bound=Card)


class StartPage(AtlasPage):
    """Each card is built when it is first read, so that the first picture waits for none."""

    back_wanted = Signal()
    lesson_picked = Signal(object)
    names_given = Signal(object)
    turn_file_wanted = Signal()
    by_file_wanted = Signal()
    address_given = Signal(object)
    server_picked = Signal(object)
    options_given = Signal(object)
    login_given = Signal(object)

    def __init__(self, *, looking: bool) -> None:
        """``looking`` says whether servers are looked for on the network."""
        super().__init__("start_page")
        self._looking = looking
        self._servers: list[Found] = []
        self.choices = Choices()
        self.choices.learn.clicked.connect(lambda: self.show_card(self._lessons))
        self.choices.by_file.clicked.connect(lambda: self.show_card(self.post))
        self._cards = QStackedWidget()
        self._cards.addWidget(self.choices)
        board = Board()
        board.setFixedWidth(_BOARD_WIDTH)
        board.setMaximumHeight(_BOARD_HEIGHT)
        column = QVBoxLayout(board)
        column.setContentsMargins(_MARGIN, 26, _MARGIN, 20)
        column.setSpacing(4)
        self._picture = PictureBorder(Picture("title/dragon.jpg"))
        column.addWidget(self._picture, 1)
        column.addWidget(Label(self.tr("Flight of Dragons"), Role.TITLE, size=46, centred=True))
        column.addWidget(Rule())
        column.addWidget(self._cards)
        row = QHBoxLayout(self.sheet)
        row.setContentsMargins(36, 26, 36, 26)
        row.addStretch(1)
        row.addWidget(board)
        row.addStretch(14)
        self.show_card(self.choices)

    @cached_property
    def wait(self) -> WaitCard:
        return self._added(WaitCard())

    @cached_property
    def names(self) -> NamesCard:
        card = self._added(NamesCard())
        card.names_given.connect(self.names_given)
        return card

    @cached_property
    def post(self) -> PostCard:
        card = self._added(PostCard())
        card.open.clicked.connect(self.turn_file_wanted)
        card.host.clicked.connect(self.by_file_wanted)
        return card

    @cached_property
    def join(self) -> JoinCard:
        card = self._added(JoinCard())
        card.set_looking(self._looking)
        card.show_servers(self._servers)
        card.address_given.connect(self.address_given)
        card.server_picked.connect(self.server_picked)
        return card

    @cached_property
    def host(self) -> HostCard:
        card = self._added(HostCard())
        card.options_given.connect(self.options_given)
        return card

    @cached_property
    def login(self) -> LoginCard:
        card = self._added(LoginCard())
        card.login_given.connect(self.login_given)
        return card

    @cached_property
    def _lessons(self) -> LessonCard:
        card = self._added(LessonCard())
        card.lesson_picked.connect(self.lesson_picked)
        return card

    def show_servers(self, servers: list[Found]) -> None:
        self._servers = servers
        if card := self._cards.findChild(JoinCard):
            card.show_servers(servers)

    def show_card(self, card: QWidget) -> None:
        height = card.HEIGHT if isinstance(card, Card) else _CHOICES_HEIGHT
        if height is not None:
            # A long problem, or a longer language, takes room from the picture.
            height = max(height, card.heightForWidth(_BOARD_WIDTH - 2 * _MARGIN))
        self._picture.setVisible(height is not None)
        self._cards.setMinimumHeight(height or 0)
        self._cards.setMaximumHeight(height or _BOARD_HEIGHT)
        self._cards.setCurrentWidget(card)
        self.setFocusProxy(card)
        card.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _added(self, card: _Card) -> _Card:
        self._cards.addWidget(card)
        card.back.clicked.connect(self.back_wanted)
        return card
