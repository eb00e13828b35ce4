"""The strip beside the log: the date, the realm's five figures and the Talisman."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.talisman.scenarios.winter import months_left
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.sockets import Socket, countdown, nearest_victory
from dragons_client.games.talisman.vocabulary import month_name, year
from dragons_client.games.turns.figures import header_figure, stacked
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Panel, Role, Rule
from dragons_client.theme.wording import number, plural, set_tooltip, signed
from shared.games.talisman import forecast
from shared.games.talisman.formulas.magic import mana_recovery
from shared.games.talisman.plan import Plan
from shared.games.talisman.rules import PARTS
from shared.games.talisman.view import View
from shared.scenarios.stack import only_flagships_win, winter_sight


class Header(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.setObjectName("header")
        self.month = Label("", Role.TITLE, size=25, centred=True)
        self.year = Label("", Role.DIM, centred=True)
        self.winter = Label("", Role.STRONG, colour=palette.MANA, size=14, centred=True)
        self.winter.setObjectName("header_winter")
        self.winter.hide()
        self.gold = header_figure("coin", self.tr("Gold"), "header_gold")
        self.mana = header_figure("mana", self.tr("Mana"), "header_mana")
        self.eggs = header_figure("egg", self.tr("Eggs"), "header_eggs")
        self.dragons = header_figure("dragon", self.tr("Dragons"), "header_dragons")
        self.cities = header_figure("city", self.tr("Cities"), "header_cities")
        self.parts = Label("", Role.SMALL_CAPS, size=14, centred=True)
        self.countdown = Label("", Role.STRONG, size=fonts.SMALL, centred=True)
        self.sockets = [Socket(part, 40, f"header_part_{part}") for part in range(PARTS)]
        self._date = stacked(self.month, self.year, self.winter)
        chain = QWidget()
        links = QHBoxLayout(chain)
        links.setContentsMargins(0, 0, 0, 0)
        links.setSpacing(1)
        links.addStretch()
        for socket in self.sockets:
            links.addWidget(socket)
        links.addStretch()
        self._talisman = stacked(self.parts, chain, self.countdown)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 3, 12, 3)
        row.setSpacing(3)
        row.addWidget(self._date, 128)
        shares = (self.gold, 112), (self.mana, 92), (self.eggs, 76), (self.dragons, 76), (self.cities, 72)
        for widget, share in (*shares, (self._talisman, 132)):
            row.addWidget(Rule(vertical=True))
            row.addWidget(widget, share)

    def present(self, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        self._show_date(view)
        self._show_purse(view, plan)
        self._show_holdings(view, plan)
        self._show_talisman(view, wizards)
        if view.is_out:
            for figure in (self.gold, self.mana, self.eggs, self.dragons, self.cities):
                figure.set_value("–")
                figure.set_caption("")

    def _show_date(self, view: View) -> None:
        self.month.setText(month_name(view.month).capitalize())
        self.year.setText(self.tr("Year {year}").format(year=year(view.month)))
        limit = view.terms.month_limit
        if winter := winter_sight(view):
            limit = min(limit or winter.last_turn, winter.last_turn)
            self.winter.setText(months_left(view, winter))
        self.winter.setVisible(winter is not None and not view.map_code)
        limited = 0 < view.month <= limit
        words = self.tr("Month {month} of {limit}") if limited else self.tr("Month {month}")
        set_tooltip(self._date, words.format(month=view.month, limit=limit))

    def _show_purse(self, view: View, plan: Plan) -> None:
        monthly = self.tr("{change} a month")
        ledger = forecast.ledgers(view, plan)[0]
        self.gold.set_value(
            number(forecast.gold_left(view, plan)), palette.WARNING if ledger.unpaid else None
        )
        self.gold.set_caption(
            monthly.format(change=signed(ledger.balance)),
            palette.WARNING if ledger.balance < 0 else palette.GOOD,
        )
        words = self.tr("Taxes bring {taxes} gold this month, and the bills come to {bills}.")
        bills = ledger.taxes - ledger.balance
        set_tooltip(self.gold, words.format(taxes=number(ledger.taxes), bills=number(bills)))
        left, recovery = forecast.mana_left(view, plan), mana_recovery(view.rules, view.cities)
        change = recovery - min(plan.research.mana, left + recovery)
        self.mana.set_value(number(left))
        self.mana.set_caption(monthly.format(change=signed(change)), palette.MANA)
        words = self.tr(
            "This month’s casts take {cast} of your {mana} mana.\n"
            "You recover {recovery} a month, and research asks for {research}."
        )
        set_tooltip(
            self.mana,
            words.format(
                cast=view.mana - left, mana=view.mana, recovery=recovery, research=plan.research.mana
            ),
        )

    def _show_holdings(self, view: View, plan: Plan) -> None:
        warm = sum(nest is not None for nest in plan.nests)
        self.eggs.set_value(number(len(view.eggs)))
        self.eggs.set_caption(plural(warm, self.tr("1 in a nest"), self.tr("{n} in nests")))
        set_tooltip(self.eggs, self.tr("Only an egg in a nest can hatch."))
        at_home = sum(dragon.area == view.home for dragon in view.dragons)
        self.dragons.set_value(number(len(view.dragons)))
        self.dragons.set_caption(self.tr("{count} at home").format(count=at_home))
        set_tooltip(self.dragons, self.tr("A dragon at home heals faster, but eats far more."))
        restless = sum(city.uprising > 0 for city in view.cities)
        self.cities.set_value(number(len(view.cities)))
        if restless:
            self.cities.set_caption(self.tr("{count} restless").format(count=restless), palette.WARNING)
        else:
            self.cities.set_caption(self.tr("all calm") if view.cities else self.tr("none"))
        set_tooltip(self.cities, self.tr("A restless city may rebel, unless a dragon of yours is in it."))

    def _show_talisman(self, view: View, wizards: Sequence[Wizard]) -> None:
        held = sum(view.is_ally(part.holder) for part in view.parts)
        self.parts.setText(self.tr("Talisman {held} of {all}").format(held=held, all=PARTS))
        for socket in self.sockets:
            socket.present(view, wizards)
        nearest = nearest_victory(view)
        self.countdown.setVisible(nearest is not None)
        if nearest:
            seat, months = nearest
            self.countdown.setText(plural(months, self.tr("Last month!"), self.tr("{n} months left")))
            self.countdown.set_colour(palette.TALISMAN if view.is_ally(seat) else palette.WARNING)
        aim = self.tr("Hold all three parts to win.")
        if only_flagships_win(view):
            aim = self.tr("The Talisman does not win this game: the last flagship does.")
        set_tooltip(self._talisman, countdown(view, wizards) or aim)
