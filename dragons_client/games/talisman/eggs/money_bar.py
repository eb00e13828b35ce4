"""The chamber's bottom bar: this month's taxes and bills, and their sum."""

from PySide6.QtWidgets import QHBoxLayout

from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Figure, Label, Panel, Role, Rule
from dragons_client.theme.wording import set_tooltip, signed
from shared.games.talisman.view import Ledger


class MoneyBar(Panel):
    def __init__(self) -> None:
        super().__init__()
        size = fonts.HEADING
        self._taxes = Figure("city", title=self.tr("Taxes"), name="forecast_taxes", size=size)
        self._food = Figure("dragon", title=self.tr("Food"), name="forecast_food", size=size)
        self._heat = Figure("flame", title=self.tr("Heat"), name="forecast_heat", size=size)
        self._other = Figure("book", title=self.tr("Other"), name="forecast_other", size=size)
        set_tooltip(self._other, self.tr("Research, and investment in cities."))
        self._balance = Figure("coin", title=self.tr("This month"), name="forecast_balance", size=size)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 8, 4)
        row.setSpacing(4)
        for figure in (self._taxes, self._food, self._heat):
            row.addWidget(figure, 2)
            row.addWidget(Rule(vertical=True))
        row.addWidget(self._other, 2)
        row.addWidget(Label("=", Role.TITLE))
        row.addWidget(self._balance, 3)

    def show_bills(self, bills: Ledger, dry_month: int | None) -> None:
        self._taxes.set_value(signed(bills.taxes))
        self._food.set_value(signed(-bills.food))
        self._heat.set_value(signed(-bills.heat))
        self._other.set_value(signed(-bills.investment - bills.research))
        self._balance.set_value(signed(bills.balance), palette.WARNING if bills.balance < 0 else palette.GOOD)
        warning = self.tr("Runs dry in {month}").format(month=month_name(dry_month)) if dry_month else ""
        if bills.dealings and not warning:
            once = self.tr("and {gold} once").format(gold=signed(bills.dealings))
            self._balance.set_caption(once, palette.GOLD_LIGHT)
        else:
            self._balance.set_caption(warning, palette.WARNING)
