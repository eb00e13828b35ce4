"""Broken Throne's part of the side column: the points, the chosen square and the players' standing."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.cards.sidelines import Sidelines
from dragons_client.games.interface import Seat
from dragons_client.games.throne.orders.hand import Hand
from dragons_client.games.throne.panels.square_card import SquareCard
from dragons_client.games.throne.panels.standing import Standing
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Figure, Panel, Role, Rule
from dragons_client.theme.wording import decimal, number, set_tooltip
from shared.games.throne.formulas import income


class SidePanel(Panel):
    def __init__(self, hand: Hand) -> None:
        super().__init__(ornate=True)
        self.setObjectName("throne_panel")
        self._hand = hand
        self.purse, self.square, self.standing = Purse(), SquareCard(hand), Standing()
        self.sidelines = Sidelines()
        self.sidelines.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 8, 14, 10)
        column.setSpacing(3)
        for widget in (self.purse, self.sidelines, Rule(), self.square, Rule(), self.standing):
            column.addWidget(widget)
        column.addStretch(1)

    def present(self, seats: Sequence[Seat], tick_seconds: float) -> None:
        hand = self._hand
        self.purse.setVisible(hand.is_playing)
        self.sidelines.setHidden(hand.is_playing)
        if hand.is_playing:
            self.purse.present(hand, tick_seconds)
        self.standing.present(hand.view, seats)


class Purse(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points = Figure("fist", title=self.tr("Action points"), name="throne_points", size=32)
        self.points.setMinimumWidth(118)
        set_tooltip(self.points, self.tr("Moving troops and building cost points. Each city earns more."))
        self.income = ElidingLabel("", Role.STRONG, colour=palette.GOOD)
        self.buys, self._city = ElidingLabel("", Role.DIM, size=14), ElidingLabel("", Role.DIM, size=14)
        set_tooltip(
            self.buys,
            self.tr("How many troops your points can move one square: abroad, and in your own land"),
        )
        self._saved = Bar(thickness=8)
        saving, words, row = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        saving.setSpacing(8)
        saving.addWidget(self._city)
        saving.addWidget(self._saved, 1)
        words.setSpacing(0)
        words.addWidget(self.income)
        words.addWidget(self.buys)
        words.addLayout(saving)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        row.addWidget(self.points)
        row.addLayout(words, 1)

    def present(self, hand: Hand, tick_seconds: float) -> None:
        view, costs = hand.view, hand.view.rules.costs
        assert view.seat is not None
        if self.points.value.text() != number(view.points):
            self.points.set_value(number(view.points))
        rate = round(income(view.rules, view.players[view.seat].cities) / tick_seconds, 1)
        self.income.setText(self.tr("+{n} a second").format(n=decimal(rate)))
        buys = self.tr("Moves {far} troops, {near} at home")
        self.buys.setText(
            buys.format(far=view.points // costs.other_land, near=view.points // costs.own_land)
        )
        self._city.setText(self.tr("A city costs {n}").format(n=costs.build))
        self._saved.set_value(view.points, costs.build)
