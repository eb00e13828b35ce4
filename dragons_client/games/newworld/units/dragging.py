"""Units carried by the mouse between the directory and the map, under a tag that says what a drop does."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from dragons_client.games.newworld.units.drops import Drop
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Panel, Role

Site = Callable[[Sequence[int], QPoint], Drop | None]
"""What a drop of these units means at a pixel of one widget."""

_OFFSET = QPoint(16, 14)
_TAG_WIDTH = 220


class Dragging(QObject):
    """The widget that was pressed keeps the mouse, and reports it here by its place on the screen."""

    dropped = Signal(object)
    """The outcome."""
    ended = Signal()

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.units: Sequence[int] = ()
        self.sites: dict[QWidget, Site] = {}
        self._screen = screen
        self._tag = Panel(screen)
        self._tag.setObjectName("drag_tag")
        self._tag.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._who = Label(role=Role.STRONG, colour=palette.GOLD_LIGHT)
        self.verdict = Label(size=fonts.LABEL, wrap=True)
        column = QVBoxLayout(self._tag)
        column.setContentsMargins(10, 5, 10, 6)
        column.setSpacing(0)
        column.addWidget(self._who)
        column.addWidget(self.verdict)
        self._tag.hide()

    def begin(self, units: Sequence[int], title: str) -> None:
        self.units = units
        self._who.setText(title)
        if application := QApplication.instance():
            application.installEventFilter(self)

    def move(self, point: QPoint) -> None:
        if not self.units:
            return
        drop, tag = self._drop_at(point), self._tag
        if drop is None:
            words, colour = self.tr("Drop on a leader, a ship or a square."), palette.DIM
        elif isinstance(drop.outcome, str):
            words, colour = drop.outcome, palette.WARNING
        else:
            words, colour = drop.deed, palette.GOOD
        self.verdict.setText(words)
        self.verdict.set_colour(colour)
        tag.resize(_TAG_WIDTH, tag.heightForWidth(_TAG_WIDTH))
        corner = self._screen.mapFromGlobal(point) + _OFFSET
        room = self._screen.size() - tag.size()
        tag.move(min(corner.x(), room.width()), min(corner.y(), room.height()))
        tag.show()
        tag.raise_()

    def release(self, point: QPoint) -> None:
        drop = self._drop_at(point) if self.units else None
        self.cancel()
        if drop:
            self.dropped.emit(drop.outcome)

    def cancel(self) -> None:
        if self.units:
            self.units = ()
            self._tag.hide()
            if application := QApplication.instance():
                application.removeEventFilter(self)
            self.ended.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and watched is self._screen:
            self.cancel()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.cancel()
            return True
        return False

    def _drop_at(self, point: QPoint) -> Drop | None:
        for widget, site in self.sites.items():
            pixel = widget.mapFromGlobal(point)
            if widget.isVisible() and widget.rect().contains(pixel):
                return site(self.units, pixel)
        return None
