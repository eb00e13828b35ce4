"""The narrow rail beside every screen: the warnings above, and the game's tools, undo and redo below."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.turns.concern import Concern, Watch
from dragons_client.theme import art, palette
from dragons_client.theme.widgets import IconButton, paint_panel

_SIDE = 38


class Tool(NamedTuple):
    name: str
    icon: str
    label: str
    keys: str
    use: Callable[[], None]
    needs: str = ""
    """The warning without which it is dim."""


class Rail(QWidget):
    warnings_wanted = Signal()
    undo_wanted = Signal()
    redo_wanted = Signal()

    def __init__(self, watches: Sequence[Watch], tools: Sequence[Tool]) -> None:
        super().__init__()
        self.setObjectName("rail")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(4)
        self._all = self._add("warn", self.tr("Warnings (Ctrl+W)"), "open_warnings")
        self._lamps = {watch.key: _Lamp(watch) for watch in watches}
        for lamp in self._lamps.values():
            lamp.clicked.connect(self.warnings_wanted)
            self._column.addWidget(lamp)
        self._column.addStretch()
        self._tools = {tool: self._add(tool.icon, tool.label, tool.name) for tool in tools}
        self._column.addSpacing(8)
        self._undo = self._add("undo", self.tr("Undo (Ctrl+Z)"), "undo")
        self._redo = self._add("redo", self.tr("Redo (Ctrl+Shift+Z)"), "redo")
        # The keys work while a button is dim, as a screen may be holding back an edit to undo.
        for button, keys, wish in (
            (self._all, "Ctrl+W", self.warnings_wanted),
            *((button, tool.keys, tool.use) for tool, button in self._tools.items()),
            (self._undo, "Ctrl+Z", self.undo_wanted),
            (self._redo, "Ctrl+Shift+Z", self.redo_wanted),
        ):
            button.clicked.connect(wish)
            QShortcut(QKeySequence(keys), self).activated.connect(wish)

    def show_concerns(self, concerns: Mapping[str, Concern]) -> None:
        for topic, lamp in self._lamps.items():
            lamp.present(concerns.get(topic))
        self._all.set_icon("warn" if concerns else "tick")
        self._all.setAccessibleDescription("\n".join(concern.headline for concern in concerns.values()))
        for tool, button in self._tools.items():
            button.setEnabled(not tool.needs or tool.needs in concerns)

    def show_history(self, can_undo: bool, can_redo: bool) -> None:
        self._undo.setEnabled(can_undo)
        self._redo.setEnabled(can_redo)

    def _add(self, icon: str, label: str, name: str) -> IconButton:
        button = IconButton(icon, label, name=name, side=_SIDE)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column.addWidget(button)
        return button


class _Lamp(IconButton):
    """One warning, shown only while it holds. A grave one is red, and wears an exclamation mark."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(watch.icon, "", name=f"lamp_{watch.key}", side=_SIDE)
        self._watch, self._grave = watch, False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def present(self, concern: Concern | None) -> None:
        self.setVisible(concern is not None)
        if concern:
            self._grave = concern.grave
            self.set_label(f"{concern.headline}\n{concern.detail}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, box = QPainter(self), QRectF(self.rect())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_panel(painter, box, selected=self._grave, edge=palette.WARNING)
        tint = palette.IVORY if self._grave else palette.WARNING
        art.paint_icon(painter, self._watch.icon, box.adjusted(7, 7, -7, -7), tint)
        if self._grave:
            art.paint_icon(painter, "alert", QRectF(box.right() - 16, 0, 16, 16))
