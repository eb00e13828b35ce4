"""The log: newest first. A line that leads somewhere is followed by a click, or by Enter."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from dragons_client.games.interface import LogLine
from dragons_client.games.sentences import TONE_COLOURS
from dragons_client.theme import art, fonts, palette

MOST_LINES = 5000
LINE_HEIGHT = 21

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_TEXT_LEFT = 80
_BASELINE = 15.5
_HEADING_HEIGHT = 32


@dataclass(frozen=True)
class Heading(LogLine):
    """A title over the lines that follow."""


class Log(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: list[LogLine] = []

    def add(self, lines: Sequence[LogLine]) -> None:
        earlier = self.lines
        if any(line.fleeting for line in lines):
            earlier = [line for line in earlier if not line.fleeting]
        self.show_lines([*lines, *earlier][:MOST_LINES])

    def show_lines(self, lines: Sequence[LogLine]) -> None:
        self.beginResetModel()
        self.lines = list(lines)
        self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.lines[index.row()].text if role == Qt.ItemDataRole.DisplayRole else None


class LogView(QListView):
    chosen = Signal(object)
    """A ``LogLine`` that can be followed."""

    def __init__(self, log: Log, name: str) -> None:
        super().__init__()
        self._log = log
        self.setObjectName(name)
        self.setAccessibleName(self.tr("Log, newest first"))
        # To name a widget that Qt has made, PySide loads every kind of widget, which would cost a frame.
        self.setViewport(QWidget())
        self.setModel(log)
        self.setItemDelegate(_Scribe(log, self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        # A long log is wrapped a little at a time, so that a new turn never waits for it.
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(LINE_HEIGHT // 3)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.clicked.connect(self._choose)
        log.modelReset.connect(self.scrollToTop)

    def rows_in_sight(self) -> int:
        """How many lines fit whole, from the top."""
        room = self.viewport().height()
        for row in range(len(self._log.lines)):
            if (room := room - self.sizeHintForRow(row)) < 0:
                return row
        return len(self._log.lines)

    def doItemsLayout(self) -> None:
        """While batches of the last layout are due, Qt lays out no first batch, and would paint no line."""
        super().doItemsLayout()
        if self._log.lines and not self.rectForIndex(self._log.index(0)).isValid():
            self.setLayoutMode(QListView.LayoutMode.SinglePass)
            super().doItemsLayout()
            self.setLayoutMode(QListView.LayoutMode.Batched)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt lays a list out again for a new height only, but a scroll bar's coming changes the wrapping."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        leads = self._leads(self.indexAt(event.position().toPoint()))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if leads else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def _leads(self, index: QModelIndex) -> bool:
        return index.isValid() and self._log.lines[index.row()].follow is not None

    def _choose(self, index: QModelIndex) -> None:
        if self._leads(index):
            self.chosen.emit(self._log.lines[index.row()])


class _Scribe(QStyledItemDelegate):
    def __init__(self, log: Log, view: QListView) -> None:
        super().__init__(view)
        self._log, self._view = log, view
        self._width = 0
        self._rows: dict[str, int] = {}
        """How many rows each text takes at that width, as every new line has the whole log laid out."""
        self._font = fonts.font()
        self._when_font = fonts.font(fonts.LABEL, small_caps=True)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        if isinstance(self._log.lines[index.row()], Heading):
            return QSize(_TEXT_LEFT, _HEADING_HEIGHT)
        line, width = self._log.lines[index.row()], self._view.viewport().width()
        if width != self._width or len(self._rows) > 2 * MOST_LINES:
            self._width, self._rows = width, {}
        if (text := line.text) not in self._rows:
            self._rows[text] = max(1, self._set(line).lineCount())
        return QSize(_TEXT_LEFT, LINE_HEIGHT * self._rows[text])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, box = self._log.lines[index.row()], QRectF(option.rect)
        pointed = option.state & QStyle.StateFlag.State_MouseOver and line.follow is not None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if line.icon == "warn":
            painter.setBrush(palette.faded(palette.BANNER, 0.4))
            painter.drawRoundedRect(box.adjusted(0, 0.5, 0, -0.5), 3, 3)
        if pointed or option.state & QStyle.StateFlag.State_HasFocus:
            painter.setBrush(palette.faded(palette.GOLD, 0.18))
            painter.drawRoundedRect(box, 3, 3)
        if isinstance(line, Heading):
            self._paint_heading(painter, box, line)
        else:
            self._paint_line(painter, box, line)
        painter.restore()

    def _paint_heading(self, painter: QPainter, box: QRectF, line: LogLine) -> None:
        painter.setFont(fonts.font(fonts.BODY, fonts.BOLD, small_caps=True))
        painter.setPen(palette.GOLD)
        painter.drawText(box.bottomLeft() + QPointF(6, -8), line.text)
        painter.setPen(palette.faded(palette.GOLD, 0.3))
        left = 16 + painter.fontMetrics().horizontalAdvance(line.text)
        painter.drawLine(box.bottomLeft() + QPointF(left, -12.5), box.bottomRight() + QPointF(-4, -12.5))

    def _paint_line(self, painter: QPainter, box: QRectF, line: LogLine) -> None:
        art.paint_icon(painter, line.icon, QRectF(box.left() + 6, box.top() + 1.5, 18, 18))
        painter.setFont(self._when_font)
        painter.setPen(palette.DIM)
        painter.drawText(box.topLeft() + QPointF(32, _BASELINE), line.when)
        self._set(line).draw(painter, box.topLeft() + QPointF(_TEXT_LEFT, 0))

    def _set(self, line: LogLine) -> QTextLayout:
        """The line's text, wrapped to the view."""
        layout = QTextLayout(line.text, self._font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        # A name in a right-to-left script must not turn its whole line round.
        option.setTextDirection(self._view.layoutDirection())
        layout.setTextOption(option)
        layout.setFormats(_inks(line))
        layout.beginLayout()
        while (row := layout.createLine()).isValid():
            row.setLineWidth(self._view.viewport().width() - _TEXT_LEFT - 4)
            row.setPosition(QPointF(0, row.lineNumber() * LINE_HEIGHT + _BASELINE - row.ascent()))
        layout.endLayout()
        return layout


def _inks(line: LogLine) -> list[QTextLayout.FormatRange]:
    inks, start = [], 0
    for span in line.spans:
        ink = QTextLayout.FormatRange()
        # Qt counts in UTF-16 units.
        ink.start, ink.length = start, len(span.text.encode("utf-16-le")) // 2
        colour = QTextCharFormat()
        colour.setForeground(TONE_COLOURS[span.tone])
        ink.format = colour
        inks.append(ink)
        start += ink.length
    return inks


def follow(line: LogLine) -> None:
    if line.follow is not None:
        line.follow()
