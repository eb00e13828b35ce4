"""What lies round a game's table of either kind: the menu, the log, the shields, the chat and warnings."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import GameTable, LiveTable
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.chat_drawer import ChatButton, ChatDrawer
from dragons_client.shell.frame.journal import Journal
from dragons_client.shell.frame.log import LINE_HEIGHT, Log, LogView, follow
from dragons_client.shell.frame.pause import PauseNote
from dragons_client.shell.frame.shields import Shields
from dragons_client.theme.widgets import Banner, Dialog, IconButton

GAP = 8

_BANNER_WIDTH = 760
_BANNER_MS = 10_000


class Frame(QWidget):
    """Makes the parts. Each kind of frame lays them out."""

    leave_wanted = Signal()
    pass_wanted = Signal()
    """The next player at a shared screen is to have it."""
    pause_wanted = Signal()
    settings_wanted = Signal()
    keys_wanted = Signal()
    host_controls_wanted = Signal()

    def __init__(self, table: GameTable, chat: ChatPanel, button_side: int) -> None:
        super().__init__()
        self.setObjectName("frame")
        live = isinstance(table, LiveTable)
        self.table = table
        self._is_shared = False
        self.log = Log(self)
        self.journal = Journal(self, table, self.log)
        self.shields = Shields(live=live)
        self.pause = PauseNote(live=live)
        self._log_view = LogView(self.log, "log")
        self._log_view.chosen.connect(follow)
        self._log_view.setMinimumHeight(LINE_HEIGHT)
        self._make_buttons(button_side)
        self.chat = ChatDrawer(self, chat, self._chat_button)
        self.banner = Banner(self, name="frame_banner")
        self.banner.acted.connect(self.banner.hide)
        self._banner_timer = QTimer(self, singleShot=True, interval=_BANNER_MS)
        self._banner_timer.timeout.connect(self.banner.hide)
        QShortcut(QKeySequence("F7"), self).activated.connect(self.pause_wanted)
        QShortcut(QKeySequence("F12"), self).activated.connect(table.open_encyclopedia)
        table.logged.connect(self.log.add)
        self.setFocusProxy(table)

    def when(self, turn: int) -> str:
        """``LogLine.when`` for the frame's own lines, given a ``Lobby``'s or a chat line's turn."""
        raise NotImplementedError

    def show_hosting(self, hosting: bool) -> None:
        self._host.setVisible(hosting)
        self._players.setVisible(not hosting)

    @contextmanager
    def sparing_chat(self) -> Iterator[None]:
        """Whatever the table does meanwhile, the rest of a sentence must not become its commands."""
        focus = self.window().focusWidget() if self.chat.holds_focus else None
        yield
        if focus is not None:
            focus.setFocus()

    def warn(self, headline: str, detail: str, action: str = "") -> None:
        """Shows a banner over the table: for a while, or with an ``action`` until that is taken."""
        self.banner.warn(headline, detail, action or self.tr("Close"))
        self.banner.raise_()
        self._place_overlays()
        if action:
            self._banner_timer.stop()
        else:
            self._banner_timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_overlays()

    def _place_overlays(self) -> None:
        table = self.table.geometry()
        width = min(_BANNER_WIDTH, table.width())
        height = max(self.banner.heightForWidth(width), 56)
        self.banner.setGeometry(QRect(table.center().x() - width // 2, table.y() + 14, width, height))

    def _make_buttons(self, side: int) -> None:
        self._menu = IconButton("menu", self.tr("Menu (F10)"), name="menu", side=side)
        self._menu.setShortcut(QKeySequence("F10"))
        self._menu.clicked.connect(self._open_menu)
        self._history = IconButton("scroll", self.tr("The whole log (F9)"), name="history", side=side)
        self._history.clicked.connect(self.journal.toggle_log)
        self._host = IconButton("hourglass", "", name="host_controls", side=side)
        self._host.clicked.connect(self.host_controls_wanted)
        self._players = IconButton("people", self.tr("Players"), name="list_players", side=side)
        self._players.clicked.connect(self.shields.click)
        self._chat_button = ChatButton(side)

    def _on_leaving(self) -> str:
        """What becomes of the seat of a player who leaves."""
        raise NotImplementedError

    def _open_menu(self) -> None:
        dialog = Dialog(self, self.tr("Menu"), self._on_leaving(), name="menu_dialog", width=880)
        dialog.add_button(self.tr("Encyclopedia"), self.table.open_encyclopedia, name="open_encyclopedia")
        dialog.add_button(self.tr("Settings"), self.settings_wanted.emit, name="settings")
        dialog.add_button(self.tr("Keys"), self.keys_wanted.emit, name="keys")
        dialog.add_button(self.tr("Quit"), self.window().close, name="quit")
        dialog.add_button(self.tr("Leave the game"), self.leave_wanted.emit, name="leave_game")
        if self._is_shared:
            dialog.add_button(self.tr("Draw the curtain"), self.pass_wanted.emit, name="draw_curtain")
        dialog.add_button(self.tr("Play on"), name="play_on", primary=True)
        dialog.open()
