"""The turn's report and the whole log, in a drawer over the table. The rest of the frame stays in use."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QStackedWidget, QVBoxLayout, QWidget

from dragons_client.games.interface import GameTable, LogLine, Topic, TurnTable
from dragons_client.shell.frame.log import Heading, Log, LogView, follow
from dragons_client.shell.frame.report import Fold, found, report
from dragons_client.shell.widgets.fields import Dropdown, name_field
from dragons_client.theme import art, palette
from dragons_client.theme.widgets import Button, IconButton, Label, Panel, Role, Rule
from dragons_client.theme.widgets.overlay import claims_escape
from dragons_client.theme.wording import set_tooltip

_WIDTH = 800
_INSET = 10


class Journal(Panel):
    report_read = Signal()
    """The latest turn's report is on show."""

    def __init__(self, frame: QWidget, table: GameTable, log: Log) -> None:
        super().__init__(frame, ornate=True)
        self.setObjectName("history_dialog")
        self.setAccessibleName(self.tr("What happened"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._table, self._log = table, log
        self._news_title = table.news_title if isinstance(table, TurnTable) else str
        self._latest = self._turn = 1
        self._unfolded: set[str] = set()
        self._topics: list[Topic] = []
        self.rows = Log(self)
        self._report = Button(self.tr("Report"), name="journal_report", icon="book")
        self._whole = Button(self.tr("Whole log"), name="journal_log", icon="scroll")
        self._close = IconButton("cross", self.tr("Close (Esc)"), name="close_history")
        self._earlier = IconButton("back", self.tr("The report before"), name="report_earlier")
        self._title = Label("", Role.HEADING, centred=True)
        self._title.setObjectName("report_title")
        self._later = IconButton("next", self.tr("The report after"), name="report_later")
        self._search = QLineEdit(placeholderText=self.tr("A name, place or date"))
        self._topic = Dropdown()
        self._view = LogView(self.rows, "history_lines")
        self._nothing = Label("", Role.NOTE, centred=True)
        self._tools = QStackedWidget()
        self._lay_out()
        self._wire(frame)
        self.hide()

    def begin_turn(self, turn: int) -> None:
        """An open report moves on with the game, unless an older one is being read."""
        if turn != self._latest and self._turn == self._latest:
            self._turn, self._unfolded = turn, set()
        self._latest = turn
        self._follow_log()

    def toggle_report(self) -> None:
        if self.isVisible() and self._report.isChecked():
            self.dismiss()
        else:
            self._open_report()

    def toggle_log(self) -> None:
        if self.isVisible() and self._whole.isChecked():
            self.dismiss()
        else:
            self._open_log()

    def dismiss(self) -> None:
        if self.isVisible():
            self._table.setFocus()
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            box = self._table.geometry().adjusted(_INSET, _INSET, -_INSET, -_INSET)
            box.setWidth(min(_WIDTH, box.width()))
            self.setGeometry(box)
        return False

    def event(self, event: QEvent) -> bool:
        return claims_escape(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif self._search.hasFocus() and event.key() in (
            Qt.Key.Key_Down,
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
        ):
            self._enter_list(0)
        elif self._report.isChecked() and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._leaf(-1 if event.key() == Qt.Key.Key_Left else 1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(self.rect().adjusted(2, 2, -2, -2), palette.PANEL_BOTTOM)
        super().paintEvent(event)

    def _lay_out(self) -> None:
        set_tooltip(self._report, self.tr("One turn's news, losses first (Ctrl+R)"))
        set_tooltip(self._whole, self.tr("Search and filter the log (Ctrl+F)"))
        name_field(self._search, "log_search", self.tr("Search the log"))
        name_field(self._topic, "log_topic", self.tr("The kind of news to show"))
        self._topic.setMinimumWidth(190)
        for parts in ((self._earlier, self._title, self._later), (self._search, self._topic)):
            row = QHBoxLayout(page := QWidget())
            row.setContentsMargins(0, 0, 0, 0)
            for part in parts:
                row.addWidget(part, part in (self._title, self._search))
            self._tools.addWidget(page)
        top = QHBoxLayout()
        for button in (self._report, self._whole):
            button.setCheckable(True)
            top.addWidget(button)
        top.addSpacing(10)
        top.addWidget(self._tools, 1)
        top.addSpacing(10)
        top.addWidget(self._close)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 16, 22, 18)
        column.addLayout(top)
        column.addWidget(Rule())
        column.addWidget(self._nothing)
        column.addWidget(self._view, 1)

    def _wire(self, frame: QWidget) -> None:
        self._report.clicked.connect(self._open_report)
        self._whole.clicked.connect(self._open_log)
        self._close.clicked.connect(self.dismiss)
        self._earlier.clicked.connect(lambda: self._leaf(-1))
        self._later.clicked.connect(lambda: self._leaf(1))
        self._search.textChanged.connect(self._fill)
        self._topic.activated.connect(self._fill)
        self._view.chosen.connect(self._choose)
        self._log.modelReset.connect(self._follow_log)
        self._table.installEventFilter(self)
        QShortcut(QKeySequence("F9"), frame).activated.connect(self.toggle_log)
        QShortcut(QKeySequence("Ctrl+F"), frame).activated.connect(self._open_log)
        if isinstance(self._table, TurnTable):
            self._table.tab_changed.connect(self.dismiss)
            QShortcut(QKeySequence("Ctrl+R"), frame).activated.connect(self.toggle_report)
        else:
            self._report.hide()
            self._topic.hide()

    def _open_report(self) -> None:
        self._turn, self._unfolded = self._latest, set()
        self._open(whole=False)
        self._enter_list(0)

    def _open_log(self) -> None:
        self._open(whole=True)
        self._search.setFocus()
        self._search.selectAll()

    def _open(self, *, whole: bool) -> None:
        self._report.setChecked(not whole)
        self._whole.setChecked(whole)
        self._tools.setCurrentIndex(whole)
        self._view.setAccessibleName((self._whole if whole else self._report).accessibleName())
        self._fill()
        self.show()
        self.raise_()

    def _leaf(self, step: int) -> None:
        self._turn, self._unfolded = min(max(self._turn + step, self._earliest), self._latest), set()
        # The button in hand may be about to be disabled.
        self._view.setFocus()
        self._fill()

    @property
    def _earliest(self) -> int:
        return min((line.turn for line in self._log.lines if line.turn is not None), default=self._latest)

    def _follow_log(self) -> None:
        if self.isVisible():
            self._fill()

    def _fill(self) -> None:
        if self._whole.isChecked():
            topic = self._offer_topics()
            rows = found(self._log.lines, self._search.text(), topic, self._news_title)
            self._nothing.setText(self.tr("Nothing in the log matches."))
        else:
            rows = report([line for line in self._log.lines if line.turn == self._turn], self._unfolded)
            self._nothing.setText(self.tr("Nothing of note happened."))
            self._title.setText(self._news_title(self._turn))
            self._earlier.setEnabled(self._turn > self._earliest)
            self._later.setEnabled(self._turn < self._latest)
            if self._turn == self._latest:
                self.report_read.emit()
        self._nothing.setVisible(not rows)
        if rows != self.rows.lines:
            self.rows.show_lines(rows)

    def _offer_topics(self) -> Topic | None:
        """Lists the topics that the log has had, and gives the chosen one."""
        chosen = self._topics[self._topic.currentIndex() - 1] if self._topic.currentIndex() > 0 else None
        topics = sorted({*self._topics, *(topic for line in self._log.lines for topic in line.topics)})
        if topics != self._topics or not self._topic.count():
            self._topics = topics
            self._topic.clear()
            self._topic.addItem(art.icon("scroll"), self.tr("Everything"))
            for topic in topics:
                self._topic.addItem(art.icon(topic.icon), topic.title)
            self._topic.setCurrentIndex(topics.index(chosen) + 1 if chosen else 0)
        return chosen

    def _enter_list(self, row: int) -> None:
        rows = self.rows.lines
        first = next((n for n in range(row, len(rows)) if not isinstance(rows[n], Heading)), row)
        self._view.setCurrentIndex(self.rows.index(first))
        self._view.setFocus()

    def _choose(self, line: LogLine) -> None:
        if isinstance(line, Fold):
            row = self.rows.lines.index(line)
            self._unfolded.add(line.pattern)
            self._fill()
            self._enter_list(row)
        else:
            self.dismiss()
            follow(line)
