"""The first page: the title over the atlas, and under it one card at a time on the way to a server."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dragons_client.shell.hot_seat.names import NamesCard
from dragons_client.shell.post.card import PostCard
from dragons_client.shell.start.card import BigButton, Card, HostCard, WaitCard
from dragons_client.shell.start.join_card import JoinCard
from dragons_client.shell.start.lesson_card import LessonCard
from dragons_client.shell.start.login_card import LoginCard
from dragons_client.shell.widgets.backdrop import AtlasPage, Board, Picture
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, IconButton, Label, PictureBorder, Role, Rule
from dragons_client.theme.wording import set_tooltip
from shared.version import VERSION

_BOARD_WIDTH = 470
_BOARD_HEIGHT = 760
_CHOICES_HEIGHT = 428


class Choices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.solo = BigButton(
            "dragon", self.tr("Play solo"), self.tr("You against the bots"), name="play_solo", primary=True
        )
        self.learn = BigButton("book", self.tr("Learn to play"), self.tr("A guided first game"), name="learn")
        self.host = BigButton("crown", self.tr("Host"), "", name="host")
        self.join = BigButton("people", self.tr("Join"), self.tr("Play on a friend's computer"), name="join")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.setSpacing(8)
        column.addStretch()
        tip = self.tr("Host with options: a password, closed registration, another port")
        self.host_options = IconButton("gear", tip, name="host_options", side=46)
        self.host_options.setFixedHeight(self.host.height())
        hosting = QHBoxLayout()
        hosting.setSpacing(6)
        hosting.addWidget(self.host, 1)
        hosting.addWidget(self.host_options)
        column.addWidget(self.solo)
        column.addWidget(self.learn)
        column.addLayout(hosting)
        column.addWidget(self.join)
        self.hot_seat = Button(self.tr("Hot-seat"), name="hot_seat", icon="hourglass", size=fonts.SUBHEADING)
        self.hot_seat.setFixedHeight(44)
        set_tooltip(self.hot_seat, self.tr("Several players take turns at this computer"))
        self.slow = QHBoxLayout()
        self.slow.addWidget(self.hot_seat, 1)
        self.by_file = Button(self.tr("Play by file"), name="by_file", icon="letter", size=fonts.SUBHEADING)
        self.by_file.setFixedHeight(44)
        set_tooltip(self.by_file, self.tr("One turn at a time, by e-mail or any messenger"))
        self.slow.addWidget(self.by_file, 1)
        column.addLayout(self.slow)
        column.addStretch()
        self.settings = Button(self.tr("Settings"), name="settings", size=fonts.LABEL)
        set_tooltip(self.settings, self.tr("Sound, motion, text size and language (Ctrl+,)"))
        self.keys = Button(self.tr("Keys"), name="keys", size=fonts.LABEL)
        set_tooltip(self.keys, self.tr("The sheet of keys (?)"))
        foot = QHBoxLayout()
        foot.addWidget(self.settings)
        foot.addWidget(Label(self.tr("Version {n}").format(n=VERSION), Role.DIM, size=13, centred=True), 1)
        foot.addWidget(self.keys)
        column.addLayout(foot)
        self.setFocusProxy(self.solo)

    def show_server(self, running: bool) -> None:
        self.host.set_hint(
            self.tr("Your server is still running") if running else self.tr("Friends join this computer")
        )


class StartPage(AtlasPage):
    back_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("start_page")
        self.choices = Choices()
        self.join, self.login, self.host, self.wait = JoinCard(), LoginCard(), HostCard(), WaitCard()
        self.lessons = LessonCard()
        self.post = PostCard()
        self.names = NamesCard()
        self._cards = QStackedWidget()
        self._cards.addWidget(self.choices)
        for card in (self.lessons, self.post, self.names, self.join, self.login, self.host, self.wait):
            self._cards.addWidget(card)
            card.back.clicked.connect(self.back_wanted)
        board = Board()
        board.setFixedWidth(_BOARD_WIDTH)
        board.setMaximumHeight(_BOARD_HEIGHT)
        column = QVBoxLayout(board)
        column.setContentsMargins(28, 26, 28, 20)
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

    def show_card(self, card: QWidget) -> None:
        height = card.HEIGHT if isinstance(card, Card) else _CHOICES_HEIGHT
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
