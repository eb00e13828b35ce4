"""Lays out a turn game's table between the log above and the countdown, Ready and tabs below."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeySequence, QRegion, QShortcut
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import HEADER_HEIGHT, STRIP_HEIGHT, Tab, TurnTable
from dragons_client.net.transport import Clock
from dragons_client.shell.chat.panel import ChatPanel
from dragons_client.shell.frame.frame import GAP, Frame
from dragons_client.shell.frame.log import LINE_HEIGHT
from dragons_client.shell.frame.turns.countdown import Countdown
from dragons_client.shell.frame.turns.freeze import Freeze
from dragons_client.shell.frame.turns.report_button import ReportButton
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, Panel, TabButton
from dragons_client.theme.wording import set_tooltip

_READY_WIDTH = 150
_BUTTON_SIDE = 45


class TurnFrame(Frame):
    table: TurnTable
    ready_wanted = Signal(bool)

    def __init__(self, table: TurnTable, chat: ChatPanel, clock: Clock) -> None:
        super().__init__(table, chat, _BUTTON_SIDE)
        self.countdown = Countdown(clock)
        self._host.set_label(self.tr("The host's controls: pause (F7), countdown and seats"))
        self.ready = Button(name="ready", primary=True, size=fonts.HEADING)
        self.ready.setCheckable(True)
        # Were a click to leave the keys here, the next Enter meant for the map would end another turn.
        self.ready.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.ready.setFixedSize(_READY_WIDTH, 46)
        self.ready.clicked.connect(self.ready_wanted)
        self._pass = Button(self.tr("Pass on"), self, name="pass_on", primary=True, size=fonts.HEADING)
        self._pass.setFixedSize(self.ready.size())
        self._pass.hide()
        set_tooltip(self._pass, self.tr("Draw the curtain, for the next player (Ctrl+P)"))
        self._pass.clicked.connect(self.pass_wanted)
        self._tabs = {tab.key: self._tab_button(tab, number) for number, tab in enumerate(table.tabs(), 1)}
        column = QVBoxLayout(self)
        column.setContentsMargins(12, GAP, 12, 4)
        column.setSpacing(0)
        column.addLayout(self._top())
        column.addSpacing(GAP)
        column.addWidget(table, 1)
        column.addSpacing(4)
        column.addLayout(self._bottom())
        self.freeze = Freeze(self)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.ready.click)
        table.tab_changed.connect(self._light)
        table.alert_changed.connect(self._set_alert)
        self._lit = ""
        self.leaving_note = ""
        """What the menu says in place of its usual words."""

    def when(self, turn: int) -> str:
        return self.table.turn_label(turn)

    def show_ready(self, ready: bool, *, possible: bool) -> None:
        self.ready.setChecked(ready and possible)
        self.ready.setEnabled(possible)
        self.ready.setText(self.tr("Waiting…") if self.ready.isChecked() else self.tr("Ready"))
        tip = self.tr("You are ready. Press again to go on planning (Ctrl+Enter)")
        set_tooltip(self.ready, tip if ready else self.tr("Say that you have finished planning (Ctrl+Enter)"))

    def add_before_countdown(self, widget: QWidget) -> None:
        self._foot.insertWidget(0, widget)
        self._offer_passing()

    def share_screen(self) -> None:
        self._is_shared = True
        QShortcut(QKeySequence("Ctrl+P"), self).activated.connect(self.pass_wanted)
        self._offer_passing()

    def begin_freeze(self) -> None:
        """The chat goes on."""
        with self.sparing_chat():
            self.freeze.begin()
        self.chat.raise_()

    def _offer_passing(self) -> None:
        """Ready passes the screen on, so only those who cannot press it need another button."""
        if self._is_shared:
            self.ready.setVisible(self.ready.isEnabled())
            self._pass.setVisible(not self.ready.isEnabled())

    def _place_overlays(self) -> None:
        super()._place_overlays()
        self.freeze.setGeometry(self.rect())
        # The menu stays within reach, in case the server never answers.
        self.freeze.setMask(QRegion(self.rect()).subtracted(QRegion(self._buttons.geometry())))
        self.chat.setGeometry(QRect(self.table.x() + 10, self.table.y() + 10, 400, 340))

    def _top(self) -> QHBoxLayout:
        panel = Panel(ornate=True)
        self.report = ReportButton(self.log, self._log_view)
        self.report.clicked.connect(self.journal.toggle_report)
        self.journal.report_read.connect(self.report.mark_read)
        beside, inside = QHBoxLayout(panel), QVBoxLayout()
        beside.setSpacing(4)
        beside.addLayout(inside, 1)
        beside.addWidget(self.report)
        margin = (HEADER_HEIGHT - 4 * LINE_HEIGHT) // 2
        beside.setContentsMargins(12, margin, 14, margin)
        inside.setSpacing(0)
        self.pause.setFixedHeight(2 * LINE_HEIGHT)
        inside.addWidget(self.pause)
        inside.addWidget(self._log_view)
        header = self.table.header()
        header.setMinimumWidth(max(700, header.minimumWidth()))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        self._buttons = self._corner()
        row.addLayout(self._buttons)
        for widget in (panel, header):
            widget.setFixedHeight(HEADER_HEIGHT)
            row.addWidget(widget, 1)
        return row

    def _corner(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.addWidget(self._menu, 0, 0)
        grid.addWidget(self._host, 0, 1)
        grid.addWidget(self._players, 0, 1)
        grid.addWidget(self._history, 1, 0)
        grid.addWidget(self._chat_button, 1, 1)
        return grid

    def _bottom(self) -> QHBoxLayout:
        readiness = QVBoxLayout()
        readiness.setSpacing(4)
        readiness.addWidget(self.ready)
        readiness.addWidget(self._pass)
        readiness.addWidget(self.shields)
        self.shields.setFixedWidth(_READY_WIDTH)
        strip = self.table.strip()
        strip.setFixedHeight(STRIP_HEIGHT)
        row = self._foot = QHBoxLayout()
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

    def _on_leaving(self) -> str:
        return self.leaving_note or self.tr(
            "The game is saved as you play. If you leave, your seat is kept and your orders stand, "
            "and you can come back from the list of games."
        )
