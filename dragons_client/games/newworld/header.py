"""The strip beside the log: arms, turn, all colonies' stores with next turn's change, and the score."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.glory.score.activities import way_to_win
from dragons_client.games.newworld.glory.score.race import rank_of, running_order
from dragons_client.games.newworld.vocabulary import commodity_icon, commodity_name
from dragons_client.games.turns.figures import header_figure, stacked
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.widgets import Label, Panel, Role, Rule
from dragons_client.theme.wording import number, set_tooltip, signed
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity
from shared.games.newworld.view import View

_LONGEST_IN_FULL = 9_999


class NationHeader(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.setObjectName("header")
        self._arms = _Arms()
        self.turn = Label("", Role.TITLE, size=22, centred=True)
        self.turn.setObjectName("header_turn")
        self.limit = Label("", Role.DIM, size=14, centred=True)
        self.stores = {
            each: header_figure(commodity_icon(each), commodity_name(each), f"header_{each}", 22)
            for each in COMMODITIES
        }
        self.score = header_figure("podium", self.tr("Score"), "header_score", 22)
        self._date = stacked(self.turn, self.limit)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 3, 10, 3)
        row.setSpacing(2)
        row.addWidget(self._arms)
        row.addWidget(self._date, 110)
        for figure in (*self.stores.values(), self.score):
            row.addWidget(Rule(vertical=True))
            row.addWidget(figure, 110 if figure is self.score else 90)

    def present(self, outlook: Outlook, seats: Sequence[Seat]) -> None:
        view = outlook.view
        self._arms.present(None if view.seat is None else seats[view.seat])
        self._show_turn(view)
        for commodity in COMMODITIES:
            self._show_store(outlook, commodity)
        self._show_score(view, seats)

    def _show_turn(self, view: View) -> None:
        last = view.terms.last_turn
        self.turn.setText(self.tr("Turn {turn}").format(turn=min(view.turn, last or view.turn)))
        closing = view.turn == last and not view.outcome
        self.limit.setText(
            self.tr("the last!") if closing else self.tr("of {last}").format(last=number(last))
        )
        self.limit.set_colour(palette.WARNING if closing else None)
        self.limit.setVisible(bool(last))
        set_tooltip(self._date, way_to_win(view))

    def _show_store(self, outlook: Outlook, commodity: Commodity) -> None:
        figure = self.stores[commodity]
        if outlook.view.seat is None or not outlook.colonies:
            figure.set_value("–", palette.DIM)
            figure.set_caption(" ")
            set_tooltip(figure, self.tr("Stores are kept in colonies, and you have none."))
            return
        stocks = [
            (own.name, own.stores[commodity], later.colony.stores[commodity])
            for own, later in outlook.colonies
        ]
        now, then = sum(stock for _, stock, _ in stocks), sum(stock for _, _, stock in stocks)
        starving = commodity == "crops" and any(later.accounts.unfed for _, later in outlook.colonies)
        short = (
            number(now) if now <= _LONGEST_IN_FULL else self.tr("{thousands}k").format(thousands=now // 1000)
        )
        figure.set_value(short, palette.WARNING if starving else None)
        figure.set_caption(
            signed(then - now), palette.WARNING if then < now else palette.GOOD if then > now else None
        )
        row = self.tr("{colony}: {now}, and {then} next turn")
        rows = [
            row.format(colony=name, now=number(stock), then=number(later)) for name, stock, later in stocks
        ]
        note = self.tr("Each colony has its own stores. The change counts what its queue will spend.")
        set_tooltip(figure, "\n".join([*rows, note]))

    def _show_score(self, view: View, seats: Sequence[Seat]) -> None:
        best = running_order(view)[0]
        seat = best if view.seat is None else view.seat
        own, place = view.players[seat].score, rank_of(view, seat)
        self.score.set_value(number(own))
        words = self.tr("the best") if view.seat is None else self.tr("place {place} of {all}")
        self.score.set_caption(
            words.format(place=place, all=len(view.players)), palette.GOOD if place == 1 and own else None
        )
        tips = [
            self.tr("The best score is {score}, held by {name}.").format(
                score=number(view.players[best].score), name=seats[best].name
            )
        ]
        if view.terms.winning_score:
            tips.append(self.tr("The first to {score} wins.").format(score=number(view.terms.winning_score)))
        set_tooltip(self.score, "\n".join(tips))


class _Arms(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("header_arms")
        self.setFixedSize(40, 48)
        self._arms: Arms | None = None

    def present(self, seat: Seat | None) -> None:
        self._arms = seat.arms if seat else None
        self.setVisible(seat is not None)
        self.setAccessibleName(seat.name if seat else "")
        set_tooltip(self, self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._arms:
            painter = QPainter(self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shield(painter, QRectF(self.rect()), self._arms)
