"""The coming months' gold as stacks of coins."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.talisman.eggs.outlook import Outlook
from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import GOLD, GOLD_DARK, GOLD_LIGHT
from dragons_client.theme.widgets import Label, Panel, Role, Rule
from dragons_client.theme.wording import number, set_tooltip
from shared.games.talisman.view import View

_STACKS = 4
_FULL_STACK = 400
"""Less gold than this never fills the panel, so that a poor treasury looks poor."""
_COIN = 5.2
_LINE = 22


class Treasury(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self._stacks = _Stacks()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 10)
        column.setSpacing(0)
        column.addWidget(Label(self.tr("Treasury at this heat"), Role.HEADING, centred=True))
        column.addWidget(Rule())
        column.addWidget(self._stacks, 1)

    def show_outlook(self, view: View, outlook: Outlook) -> None:
        """Shows today's gold, and what is left as some months end, the outlook's last among them."""
        count = len(outlook.months)
        chosen = sorted({-(-count * step // (_STACKS - 1)) - 1 for step in range(1, _STACKS)})
        stacks: list[tuple[str, int | None]] = [(self.tr("Now"), view.gold)]
        for ahead in chosen:
            ledger = outlook.months[ahead]
            stacks.append(
                (month_name(view.month + ahead, short=True), None if ledger.unpaid else ledger.closing)
            )
        self._stacks.show_stacks(stacks)


class _Stacks(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("treasury")
        set_tooltip(self, self.tr("Your gold now, and as each month ends, if your orders stand."))
        self._stacks: list[tuple[str, int | None]] = []

    def show_stacks(self, stacks: list[tuple[str, int | None]]) -> None:
        """Each is a label and its gold, None where the treasury has run dry."""
        self._stacks = stacks
        self.setAccessibleName(", ".join(f"{label} {self._amount(gold)}" for label, gold in stacks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        most = max([_FULL_STACK, *(gold or 0 for _, gold in self._stacks)])
        foot = self.height() - _LINE - 6
        for index, (label, gold) in enumerate(self._stacks):
            x = (index + 0.5) * self.width() / len(self._stacks)
            coins = max(1, round((foot - _LINE - 12) / _COIN * gold / most)) if gold else 0
            _paint_coins(painter, x, foot, coins)
            if gold is None:
                art.paint_icon(painter, "warn", QRectF(x - 13, foot - 58, 26, 26), palette.WARNING)
            painter.setPen(palette.WARNING if gold is None else palette.TEXT)
            painter.setFont(fonts.font(fonts.BODY, fonts.BOLD))
            above = QRectF(x - 50, foot - coins * _COIN - _LINE - 6, 100, _LINE)
            painter.drawText(above, Qt.AlignmentFlag.AlignCenter, self._amount(gold))
            painter.setFont(fonts.font(fonts.LABEL))
            painter.drawText(QRectF(x - 50, foot + 6, 100, _LINE), Qt.AlignmentFlag.AlignCenter, label)

    def _amount(self, gold: int | None) -> str:
        return self.tr("Empty") if gold is None else number(gold)


def _paint_coins(painter: QPainter, middle: float, foot: float, coins: int) -> None:
    if not coins:
        painter.setPen(QPen(palette.WARNING, 1.3, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(middle, foot - 1), 20, 5)
    painter.setPen(QPen(QColor("#4A300A"), 0.8))
    for coin in range(coins):
        x, y = middle + (coin * 7 + int(middle)) % 4 - 1.5, foot - coin * _COIN
        painter.setBrush(palette.gradient(x - 20, 0, x + 20, 0, GOLD_DARK, GOLD_LIGHT, GOLD, GOLD_DARK))
        painter.drawRoundedRect(QRectF(x - 20, y - 6, 40, 9), 12, 4.5)
        painter.setBrush(QColor("#F0D080"))
        painter.drawEllipse(QPointF(x, y - 5), 20, 4.5)
