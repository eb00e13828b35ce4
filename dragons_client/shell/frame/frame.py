"""Lays out a game's table between the log above and the countdown, Ready and tabs below."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QRegion, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import HEADER_HEIGHT, STRIP_HEIGHT, GameTable, Tab
from dragons_client.net.transport import Clock
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.chat_drawer import ChatButton, ChatDrawer
from dragons_client.shell.frame.countdown import Countdown
from dragons_client.shell.frame.freeze import Freeze
from dragons_client.shell.frame.journal import Journal
from dragons_client.shell.frame.log import LINE_HEIGHT, Log, LogView
from dragons_client.shell.frame.log_dialog import follow
from dragons_client.shell.frame.pause import PauseNote
from dragons_client.shell.frame.report_button import ReportButton
from dragons_client.shell.frame.shields import Shields
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Banner, Button, Dialog, IconButton, Panel, TabButton
from dragons_client.theme.wording import set_tooltip

_GAP = 8
_READY_WIDTH = 150
_BANNER_WIDTH = 760
_BANNER_MS = 10_000
_BUTTON_SIDE = 45


class Frame(QWidget):
    ready_wanted = Signal(bool)
    leave_wanted = Signal()
    pause_wanted = Signal()
    settings_wanted = Signal()
    keys_wanted = Signal()
    host_controls_wanted = Signal()

    def __init__(self, table: GameTable, chat: ChatPanel, clock: Clock) -> None:
        super().__init__()
        self.setObjectName("frame")
        self.table = table
        self.log = Log(self)
        self.journal = Journal(self, table, self.log)
        self.countdown = Countdown(clock)
        self.shields = Shields()
        self.pause = PauseNote(2 * LINE_HEIGHT)
        self._chat_button = ChatButton(_BUTTON_SIDE)
        self.ready = Button(name="ready", primary=True, size=fonts.HEADING)
        self.ready.setCheckable(True)
        self.ready.setFixedSize(_READY_WIDTH, 46)
        self.ready.clicked.connect(self.ready_wanted)
        self._tabs = {tab.key: self._tab_button(tab, number) for number, tab in enumerate(table.tabs(), 1)}
        column = QVBoxLayout(self)
        column.setContentsMargins(12, _GAP, 12, 4)
        column.setSpacing(0)
        column.addLayout(self._top())
        column.addSpacing(_GAP)
        column.addWidget(table, 1)
        column.addSpacing(4)
        column.addLayout(self._bottom())
        self.freeze = Freeze(self)
        self.chat = ChatDrawer(self, chat, self._chat_button)
        self.banner = Banner(self, name="frame_banner")
        self.banner.acted.connect(self.banner.hide)
        self._banner_timer = QTimer(self, singleShot=True, interval=_BANNER_MS)
        self._banner_timer.timeout.connect(self.banner.hide)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.ready.click)
        QShortcut(QKeySequence("F7"), self).activated.connect(self.pause_wanted)
        QShortcut(QKeySequence("F12"), self).activated.connect(table.open_encyclopedia)
        table.logged.connect(self.log.add)
        table.tab_changed.connect(self._light)
        table.alert_changed.connect(self._set_alert)
        table.leave_wanted.connect(self.leave_wanted)
        self._lit = ""
        self.setFocusProxy(table)

    def show_ready(self, ready: bool, *, possible: bool) -> None:
        self.ready.setChecked(ready and possible)
        self.ready.setEnabled(possible)
        self.ready.setText(self.tr("Waiting…") if self.ready.isChecked() else self.tr("Ready"))
        tip = self.tr("You are ready. Press again to go on planning (Ctrl+Enter)")
        set_tooltip(self.ready, tip if ready else self.tr("Say that you have finished planning (Ctrl+Enter)"))

    def show_hosting(self, hosting: bool) -> None:
        self._host.setVisible(hosting)
        self._players.setVisible(not hosting)

    def begin_freeze(self) -> None:
        """The chat goes on."""
        with self.sparing_chat():
            self.freeze.begin()
        self.chat.raise_()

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
        self.freeze.setGeometry(self.rect())
        # The menu stays within reach, in case the server never answers.
        self.freeze.setMask(QRegion(self.rect()).subtracted(QRegion(self._buttons.geometry())))
        self.chat.setGeometry(QRect(self.table.x() + 10, self.table.y() + 10, 400, 340))
        width = min(_BANNER_WIDTH, self.width())
        height = max(self.banner.heightForWidth(width), 56)
        self.banner.setGeometry(QRect((self.width() - width) // 2, self.table.y() + 14, width, height))

    def _top(self) -> QHBoxLayout:
        view = LogView(self.log, "log")
        view.chosen.connect(follow)
        view.setMinimumHeight(LINE_HEIGHT)
        panel = Panel(ornate=True)
        self.report = ReportButton(self.log, view)
        self.report.clicked.connect(self.journal.toggle_report)
        self.journal.report_read.connect(self.report.mark_read)
        beside, inside = QHBoxLayout(panel), QVBoxLayout()
        beside.setSpacing(4)
        beside.addLayout(inside, 1)
        beside.addWidget(self.report)
        margin = (HEADER_HEIGHT - 4 * LINE_HEIGHT) // 2
        beside.setContentsMargins(12, margin, 14, margin)
        inside.setSpacing(0)
        inside.addWidget(self.pause)
        inside.addWidget(view)
        header = self.table.header()
        header.setMinimumWidth(max(700, header.minimumWidth()))
        row = QHBoxLayout()
        row.setSpacing(_GAP)
        self._buttons = self._corner()
        row.addLayout(self._buttons)
        for widget in (panel, header):
            widget.setFixedHeight(HEADER_HEIGHT)
            row.addWidget(widget, 1)
        return row

    def _corner(self) -> QGridLayout:
        menu = IconButton("menu", self.tr("Menu (F10)"), name="menu", side=_BUTTON_SIDE)
        menu.setShortcut(QKeySequence("F10"))
        menu.clicked.connect(self._open_menu)
        history = IconButton("scroll", self.tr("The whole log (F9)"), name="history", side=_BUTTON_SIDE)
        history.clicked.connect(self.journal.toggle_log)
        label = self.tr("The host's controls: pause (F7), countdown and seats")
        self._host = IconButton("hourglass", label, name="host_controls", side=_BUTTON_SIDE)
        self._host.clicked.connect(self.host_controls_wanted)
        self._players = IconButton("people", self.tr("Players"), name="list_players", side=_BUTTON_SIDE)
        self._players.clicked.connect(self.shields.click)
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.addWidget(menu, 0, 0)
        grid.addWidget(self._host, 0, 1)
        grid.addWidget(self._players, 0, 1)
        grid.addWidget(history, 1, 0)
        grid.addWidget(self._chat_button, 1, 1)
        return grid

    def _bottom(self) -> QHBoxLayout:
        readiness = QVBoxLayout()
        readiness.setSpacing(4)
        readiness.addWidget(self.ready)
        readiness.addWidget(self.shields)
        self.shields.setFixedWidth(_READY_WIDTH)
        strip = self.table.strip()
        strip.setFixedHeight(STRIP_HEIGHT)
        row = QHBoxLayout()
        row.setSpacing(4)
        row.addWidget(self.countdown)
        row.addSpacing(2)
        row.addLayout(readiness)
        row.addSpacing(4)
        for button in self._tabs.values():
            row.addWidget(button)
        row.addSpacing(4)
        row.addWidget(strip, 1)
        return row

    def _tab_button(self, tab: Tab, number: int) -> TabButton:
        button = TabButton(tab.icon, tab.title, name=f"tab_{tab.key}")
        button.setFixedHeight(STRIP_HEIGHT)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(button, f"{tab.title} (F{number})")
        button.clicked.connect(partial(self._open_tab, tab.key))
        QShortcut(QKeySequence(f"F{number}"), self).activated.connect(button.click)
        return button

    def _open_tab(self, key: str, _checked: bool = False) -> None:
        self._light(self._lit)
        self.table.open_tab(key)

    def _light(self, key: str) -> None:
        self._lit = key
        for each, button in self._tabs.items():
            button.setChecked(each == key)

    def _set_alert(self, key: str, alert: bool) -> None:
        self._tabs[key].set_alert(alert)

    def _open_menu(self) -> None:
        text = self.tr(
            "The game is saved as you play. If you leave, your seat is kept and your orders stand, "
            "and you can come back from the list of games."
        )
        dialog = Dialog(self, self.tr("Menu"), text, name="menu_dialog", width=880)
        dialog.add_button(self.tr("Encyclopedia"), self.table.open_encyclopedia, name="open_encyclopedia")
        dialog.add_button(self.tr("Settings"), self.settings_wanted.emit, name="settings")
        dialog.add_button(self.tr("Keys"), self.keys_wanted.emit, name="keys")
        dialog.add_button(self.tr("Quit"), self.window().close, name="quit")
        dialog.add_button(self.tr("Leave the game"), self.leave_wanted.emit, name="leave_game")
        dialog.add_button(self.tr("Play on"), name="play_on", primary=True)
        dialog.open()
