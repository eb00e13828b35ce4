"""The sheet of all the keys: the shell's own, and beside them those of the game on the table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import GameTable, KeyGroup, LiveTable, TurnTable
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Dialog, Label, Role
from dragons_client.theme.wording import with_local_keys

_COLUMN_WIDTH = 350


class _Cap(Label):
    def __init__(self, keys: str) -> None:
        super().__init__(keys, Role.STRONG, colour=palette.GOLD_LIGHT, size=fonts.SMALL, centred=True)
        self.setContentsMargins(7, 1, 7, 1)
        self.setMinimumWidth(30)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.GOLD_DARK)
            painter.setBrush(palette.WELL)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        super().paintEvent(event)


class KeySheet(Dialog):
    def __init__(
        self, owner: QWidget, table: GameTable | None, rebind: Callable[[], None] | None = None
    ) -> None:
        own = table.keys() if table is not None else ()
        super().__init__(owner, "", name="key_sheet", width=_COLUMN_WIDTH * (3 if own else 2) + 56)
        self.set_title(self.tr("Keys"))
        columns = [[self._anywhere()], [self._in_a_game(table)], *([[]] if own else [])]
        for group in own:
            min(columns, key=lambda groups: sum(len(each.keys) for each in groups)).append(group)
        row = QHBoxLayout()
        row.setSpacing(16)
        for groups in columns:
            row.addLayout(_column(groups), 1)
        self.body.addLayout(row)
        if rebind:
            self.add_button(self.tr("Change keys"), rebind, name="change_keys")
        self.add_button(self.tr("Close"), name="close_keys", primary=True)

    def _anywhere(self) -> KeyGroup:
        keys = (
            ("Tab", self.tr("Next control; with Shift, back")),
            ("Enter", self.tr("Press or choose")),
            ("Esc", self.tr("Close, or go back")),
            ("?  Ctrl+/", self.tr("This sheet")),
            ("Ctrl+,", self.tr("Settings")),
            ("Ctrl+M", self.tr("Mute")),
            ("F11", self.tr("Full screen")),
        )
        return KeyGroup(self.tr("Anywhere"), keys)

    def _in_a_game(self, table: GameTable | None) -> KeyGroup:
        tabs = table.tabs() if isinstance(table, TurnTable) else ()
        screens = [(f"F{number}", tab.title) for number, tab in enumerate(tabs, 1)]
        turns = [
            ("Ctrl+Enter", self.tr("Ready")),
            ("Ctrl+R", self.tr("The report")),
            *(screens or [("F1–F6", self.tr("The screens"))]),
        ]
        keys = (
            *(() if isinstance(table, LiveTable) else turns),
            ("F7", self.tr("The host's pause")),
            ("F8", self.tr("Chat")),
            ("F9", self.tr("The whole log")),
            ("Ctrl+F", self.tr("Search the log")),
            ("F10", self.tr("Menu")),
            ("F12", self.tr("Encyclopedia")),
        )
        return KeyGroup(self.tr("In a game"), keys)


def _column(groups: list[KeyGroup]) -> QVBoxLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    for group in groups:
        grid.addWidget(Label(group.title, Role.SUBHEADING), grid.rowCount(), 0, 1, 2)
        for keys, meaning in group.keys:
            row = grid.rowCount()
            cap = _Cap(with_local_keys(keys))
            grid.addWidget(cap, row, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(meaning, size=fonts.LABEL, wrap=True), row, 1)
    column = QVBoxLayout()
    column.addLayout(grid)
    column.addStretch()
    return column
