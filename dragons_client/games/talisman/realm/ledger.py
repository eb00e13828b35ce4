"""Last month's money line by line, beside the forecast for the month being planned."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.theme import palette
from dragons_client.theme.widgets import Icon, Label, Role
from dragons_client.theme.widgets.book import GREEN_INK, RED_INK
from dragons_client.theme.wording import number, signed
from shared.games.talisman.forecast import ledgers
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import Ledger, View


class LedgerTable(QWidget):
    """``past`` and ``coming`` hold each column's figures, from the opening gold down to what goes unpaid."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ledger")
        lines = (
            ("coin", self.tr("In the treasury")),
            ("city", self.tr("Taxes")),
            ("dragon", self.tr("Dragon food")),
            ("flame", self.tr("Egg heat")),
            ("shield", self.tr("City investment")),
            ("book", self.tr("Research")),
            ("gift", self.tr("Gifts and purchases")),
            ("scales", self.tr("Gold left")),
            ("warn", self.tr("Bills unpaid")),
        )
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(4, 0, 4, 2)
        self._grid.setVerticalSpacing(1)
        for column, share in ((1, 4), (2, 3), (3, 3)):
            self._grid.setColumnStretch(column, share)
        self._months = [self._entry(0, column, Role.SMALL_CAPS) for column in (2, 3)]
        self._months[1].setContentsMargins(14, 0, 0, 0)
        self._lines: dict[str, tuple[QWidget, ...]] = {}
        self.past: list[Label] = []
        self.coming: list[Label] = []
        for row, (icon, title) in enumerate(lines, 1):
            total = icon == "scales"
            name = Label(title, Role.STRONG if total else Role.BODY, colour=palette.INK)
            mark = Icon(icon, 18, tint=RED_INK if icon == "warn" else palette.GOLD_DARK)
            self._grid.addWidget(mark, row, 0)
            self._grid.addWidget(name, row, 1)
            self.past.append(self._entry(row, 2, Role.STRONG if total else Role.BODY))
            self.coming.append(self._entry(row, 3, Role.STRONG if total else Role.BODY))
            self._lines[icon] = (mark, name, self.past[-1], self.coming[-1])

    def present(self, view: View, plan: Plan) -> None:
        coming = ledgers(view, plan)[0]
        self._months[0].setText(
            month_name(view.month - 1).capitalize() if view.ledger else self.tr("Last month")
        )
        self._months[1].setText(self.tr("{month} forecast").format(month=month_name(view.month, short=True)))
        _enter(self.past, view.ledger)
        _enter(self.coming, coming)
        for widget in self._lines["gift"]:
            widget.setVisible(bool(coming.dealings or (view.ledger and view.ledger.dealings)))
        for widget in self._lines["warn"]:
            widget.setVisible(bool(coming.unpaid or (view.ledger and view.ledger.unpaid)))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        for entry in filter(QWidget.isVisible, self.past[:-1]):
            painter.fillRect(QRectF(0, entry.y() - 1, self.width(), 1), palette.faded(palette.INK_DIM, 0.2))
        total = self.past[-2].geometry()
        painter.fillRect(0, total.top(), self.width(), total.height(), palette.faded(palette.GOLD, 0.3))
        for y in (self.past[0].y() - 1, total.top() - 1, total.bottom()):
            painter.fillRect(QRectF(0, y, self.width(), 1), palette.faded(RED_INK, 0.8))

    def _entry(self, row: int, column: int, role: Role) -> Label:
        label = Label("", role, colour=palette.INK_DIM)
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._grid.addWidget(label, row, column)
        return label


def _enter(column: list[Label], ledger: Ledger | None) -> None:
    if ledger is None:
        for label in column:
            label.setText("—")
        return
    opening, *changes, closing, unpaid = column
    for label, gold in ((opening, ledger.opening), (closing, ledger.closing), (unpaid, ledger.unpaid)):
        label.setText(number(gold))
        label.set_colour(RED_INK if label is unpaid and gold else palette.INK)
    amounts = (
        ledger.taxes,
        -ledger.food,
        -ledger.heat,
        -ledger.investment,
        -ledger.research,
        ledger.dealings,
    )
    for label, gold in zip(changes, amounts, strict=True):
        label.setText(signed(gold))
        label.set_colour(GREEN_INK if gold > 0 else RED_INK if gold else palette.INK_DIM)
