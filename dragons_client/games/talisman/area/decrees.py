"""An own city's tax and investments, each with what it will lead to."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout

from dragons_client.games.talisman.dial import Dial
from dragons_client.games.talisman.scenarios.winter import frostbitten
from dragons_client.games.turns.figures import rule_between
from dragons_client.theme import palette
from dragons_client.theme.widgets import Figure, Rule
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import number, set_tooltip, signed
from shared.games.talisman.forecast import tax_of, uprising_of
from shared.games.talisman.formulas import cities
from shared.games.talisman.pieces import City
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.view import View


def decreed(field: str, value: object) -> dict[str, Any]:
    """The changes that one control makes. Whoever sets the tax by hand dismisses the governor."""
    return {field: value, "governed": False} if field == "tax" else {field: value}


class Decrees(TitledPanel):
    """``prefix`` goes before the name of each control."""

    changed = Signal(str, object)
    """A field of ``CityOrders``, and its new value."""

    def __init__(self, prefix: str = "") -> None:
        super().__init__(QCoreApplication.translate("Decrees", "Decrees"))
        self._tax = Dial("scales", self.tr("Tax"), f"{prefix}tax", step=1)
        self._governor = QCheckBox(self.tr("A governor sets the tax"))
        self._governor.setObjectName(f"{prefix}governor")
        self._governor.setAccessibleName(self._governor.text())
        set_tooltip(
            self._governor,
            self.tr("Each month, the highest tax that leaves no uprising, even while you are away."),
        )
        self._governor.clicked.connect(lambda ticked: self.changed.emit("governed", ticked))
        self._defence = Dial("shield", self.tr("Invest in defence"), f"{prefix}invest_defence")
        self._tech = Dial("gear", self.tr("Invest in tech"), f"{prefix}invest_tech")
        self._tax.turned.connect(lambda value: self.changed.emit("tax", value))
        self._defence.turned.connect(lambda value: self.changed.emit("defence", value))
        self._tech.turned.connect(lambda value: self.changed.emit("tech", value))
        self._gold = Figure("coin", caption=self.tr("gold a month"), name=f"{prefix}city_gold", size=24)
        self._people = Figure("people", caption=self.tr("people"), name=f"{prefix}city_growth", size=24)
        self._anger = Figure("fist", caption=self.tr("uprising"), name=f"{prefix}city_anger", size=24)
        for widget in (self._governor, self._tax, self._defence, self._tech, Rule()):
            self.column.addStretch(1)
            self.column.addWidget(widget)
        self.column.addLayout(rule_between(QHBoxLayout(), (self._gold, self._people, self._anger)), 1)

    def show_orders(self, view: View, group: Sequence[tuple[City, CityOrders]]) -> None:
        """The sliders show the first city's orders, and the figures below what all of them come to."""
        (city, orders), rules, prices = group[0], view.rules, view.rules.cities
        tax = tax_of(view, city, orders)
        self._show_tax(view, tax, cities.income(rules, city, tax), view.vault_unrest * city.home)
        self._governor.setChecked(all(each.governed for _, each in group))
        defence = self.tr(
            "Defence fights attacking dragons. At {price} gold a point, it gains {points} a month."
        )
        tech = self.tr(
            "Tech raises income, defence and mana. At {price} gold a point, it gains {points} a month."
        )
        rising = cities.investment(rules, city, 1, 1)
        for dial, gold, can_rise, price, text in (
            (self._defence, orders.defence, rising[0], prices.gold_a_defence, defence),
            (self._tech, orders.tech, rising[1], prices.gold_a_tech, tech),
        ):
            dial.show_value(gold, self.tr("{gold} gold").format(gold=number(gold)), prices.most_investment)
            if not can_rise:
                dial.explain(self.tr("It can rise no further, so nothing is spent."))
            else:
                dial.explain(
                    text.format(price=price, points=QLocale().toString(round(gold / price, 1), "g", 6))
                )
        self._show_outcome(view, group)

    def _show_outcome(self, view: View, group: Sequence[tuple[City, CityOrders]]) -> None:
        rules, gain, growth = view.rules, 0, 0
        for city, orders in group:
            tax = tax_of(view, city, orders)
            gain += cities.income(rules, city, tax)
            gain -= sum(cities.investment(rules, city, orders.defence, orders.tech))
            grown = cities.next_population(rules, city, tax, view.chart.terrain_at(city.area))
            growth += frostbitten(view, city, grown).population - city.population
        anger = max(uprising_of(view, city, orders) - city.uprising for city, orders in group)
        self._gold.set_value(signed(gain), palette.WARNING if gain < 0 else None)
        self._people.set_value(signed(growth), palette.WARNING if growth < 0 else None)
        self._anger.set_value(signed(anger), palette.WARNING if anger > 0 else None)

    def _show_tax(self, view: View, tax: int, income: int, unrest: int) -> None:
        change = cities.uprising_change(view.rules, tax) + unrest
        if unrest:
            text = self.tr(
                "Brings {gold} gold. Uprising changes by {change} a month, with {unrest} from the vault."
            )
        elif change > 0:
            text = self.tr("Brings {gold} gold, but above {calm}% uprising grows: {change} a month.")
        else:
            text = self.tr(
                "Brings {gold} gold. Uprising grows only above {calm}%, and a low tax draws people."
            )
        calm = view.rules.cities.calm_tax
        self._tax.show_value(tax, self.tr("{n}%").format(n=tax))
        self._tax.explain(
            text.format(gold=number(income), calm=calm, change=signed(change), unrest=signed(unrest)),
            change > 0,
        )
