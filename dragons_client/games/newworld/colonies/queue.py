"""The build queue: each job, when it will be ready, and what it waits for."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QStyledItemDelegate, QStyleOptionViewItem, QVBoxLayout

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.colonies import pictures, words
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Button, ElidingLabel, IconButton, Panel, Role, paint_panel
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.wording import set_tooltip
from dragons_client.theme.writing import RIGHT, write


class _Jobs(Listing):
    moved = Signal(int, int)
    removed = Signal(int)

    def __init__(self, label: str, empty_text: str) -> None:
        super().__init__("colony_queue", label, empty_text)
        self.pictures: list[Picture] = []
        self.setItemDelegate(_Row(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, chord = self.currentRow(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit(row)
        elif chord and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.moved.emit(row, row + (1 if event.key() == Qt.Key.Key_Down else -1))
        elif event.text().isalnum() or event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A job that is dragged stays the chosen one."""
        if event.buttons() & Qt.MouseButton.LeftButton and self.entries:
            self.viewport().setCursor(Qt.CursorShape.SizeVerCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged = self.viewport().cursor().shape() == Qt.CursorShape.SizeVerCursor
        self.viewport().unsetCursor()
        super().mouseReleaseEvent(event)
        if dragged and self.viewport().rect().contains(point := event.position().toPoint()):
            under = self.indexAt(point)
            self.moved.emit(self.currentRow(), under.row() if under.isValid() else self.count() - 1)


class _Row(QStyledItemDelegate):
    def __init__(self, jobs: _Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, 44)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, box = self._jobs.entries[index.row()], QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.save()
        if index.row() == self._jobs.currentRow():
            paint_panel(painter, box, selected=self._jobs.hasFocus())
        self._jobs.pictures[index.row()](painter, QRectF(box.left() + 3, box.top() + 2, 38, 38))
        line = QRectF(box.left() + 46, box.top() + 3, box.width() - 52, 19)
        ink, bold = entry.ink or palette.GOLD_LIGHT, fonts.font(fonts.LABEL, fonts.BOLD)
        taken = write(painter, line, entry.aside, fonts.font(14, fonts.SEMIBOLD), ink, RIGHT)
        write(painter, line.adjusted(0, 0, -taken - 4, 0), entry.title, bold, palette.TEXT)
        write(painter, line.translated(0, 17), entry.detail, fonts.font(fonts.SMALL), palette.DIM)
        painter.restore()


class QueuePanel(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.jobs = jobs = _Jobs(
            self.tr("Build queue"),
            self.tr("The builders are idle. Pick a building at the left, or click one on the land."),
        )
        self._title = ElidingLabel(self.tr("Queue"), Role.SUBHEADING)
        set_tooltip(
            self._title,
            self.tr(
                "Jobs are done and paid for in order, as the turn ends. "
                "A new one passes a job that waits, if that delays nothing."
            ),
        )
        self._up, self._down = Button("↑", name="queue_up"), Button("↓", name="queue_down")
        for button, label in (
            (self._up, self.tr("Sooner (Shift+Up, or drag)")),
            (self._down, self.tr("Later (Shift+Down, or drag)")),
        ):
            button.setProperty("iconOnly", True)
            button.setFixedSize(28, 28)
            button.setAccessibleName(label)
            set_tooltip(button, label)
        self._remove = IconButton(
            "cross", self.tr("Remove, with the jobs that depend on it (Delete)"), name="queue_remove", side=28
        )
        self._up.clicked.connect(lambda: jobs.moved.emit(jobs.currentRow(), jobs.currentRow() - 1))
        self._down.clicked.connect(lambda: jobs.moved.emit(jobs.currentRow(), jobs.currentRow() + 1))
        self._remove.clicked.connect(lambda: jobs.removed.emit(jobs.currentRow()))
        heading, column = QHBoxLayout(), QVBoxLayout(self)
        heading.setSpacing(3)
        heading.addWidget(self._title, 1)
        for button in (self._up, self._down, self._remove):
            heading.addWidget(button)
        column.setContentsMargins(14, 12, 14, 14)
        column.setSpacing(4)
        column.addLayout(heading)
        column.addWidget(jobs, 1)

    def show_queue(self, books: ColonyBooks, arms: Arms) -> None:
        row = min(self.jobs.currentRow(), len(books.slots) - 1)
        self._title.setText(
            self.tr("Queue: {n} jobs a turn").format(n=books.rules.at_level(books.colony.level).jobs)
        )
        self.jobs.pictures = [pictures.of_job(books, slot, arms) for slot in books.slots]
        self.jobs.show_entries(
            [
                Entry(
                    index,
                    "",
                    words.job_title(books, slot),
                    words.hindrance(books, slot) or words.cost(slot.price),
                    words.when(books, slot),
                    palette.WARNING
                    if slot.turn is None
                    else palette.GOOD
                    if slot.turn == books.view.turn
                    else None,
                )
                for index, slot in enumerate(books.slots)
            ]
        )
        self.jobs.choose(row)
        self._remove.setEnabled(bool(books.slots))
        for button in (self._up, self._down):
            button.setEnabled(len(books.slots) > 1)
