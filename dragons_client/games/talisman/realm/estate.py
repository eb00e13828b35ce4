"""The book's left page: the wizard's arms, holdings, power and score."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.screen import Wizard
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Icon, Label, Role, Rule
from dragons_client.theme.widgets.achievement import Achievement
from dragons_client.theme.widgets.book import BLUE_INK, RED_INK
from dragons_client.theme.wording import number, set_tooltip, signed
from shared.games.talisman import forecast
from shared.games.talisman.formulas.magic import mana_recovery
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.scenarios.stack import only_flagships_win

# Recovery has no ceiling, so its bar is full at what would refill the pool in this many months.
_MONTHS_TO_REFILL = 6


class EstatePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.arms = Achievement(RED_INK)
        self.home = ElidingLabel("", Role.NOTE, colour=palette.INK, size=17, centred=True)
        self.score = Label("", Role.SUBHEADING, colour=RED_INK, centred=True)
        self.limit = Label("", Role.NOTE, colour=palette.INK_DIM, centred=True, wrap=True)
        self._holdings = QGridLayout()
        self._holdings.setVerticalSpacing(0)
        self.gold = self._holding(0, "coin", self.tr("Gold"))
        self.eggs = self._holding(1, "egg", self.tr("Eggs"))
        self.dragons = self._holding(2, "dragon", self.tr("Dragons"))
        self.cities = self._holding(3, "city", self.tr("Cities"))
        self._meters = QGridLayout()
        self._meters.setSpacing(3)
        self._meters.setHorizontalSpacing(10)
        self.mana = self._meter(0, self.tr("Mana"), BLUE_INK.lighter(150))
        self.recovery = self._meter(1, self.tr("Mana recovery"), palette.MANA)
        self.city_share = self._meter(2, self.tr("City share"), palette.GOLD)
        self.dragon_share = self._meter(3, self.tr("Dragon share"), palette.HEALTH)
        set_tooltip(self.recovery[0], self.tr("Tech in your cities raises it."))
        set_tooltip(self.city_share[0], self.tr("Your share of the cities that you know of."))
        set_tooltip(self.dragon_share[0], self.tr("Your share of the dragons that you know of."))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.arms, 1)
        column.addWidget(self.home)
        column.addWidget(Rule())
        column.addLayout(self._holdings)
        column.addWidget(Rule())
        column.addLayout(self._meters)
        for widget in (Rule(), self.score, self.limit):
            column.addWidget(widget)

    def present(self, view: View, plan: Plan, wizard: Wizard) -> None:
        self.arms.present(wizard.arms, wizard.name)
        home = next((city.name for city in view.cities if city.home), None)
        landless = self.tr("who has no realm") if view.is_watchers else self.tr("whose realm has fallen")
        self.home.setText(self.tr("who rules from {city}").format(city=home) if home else landless)
        self.gold.setText(number(view.gold))
        for label, pieces in (
            (self.eggs, view.eggs),
            (self.dragons, view.dragons),
            (self.cities, view.cities),
        ):
            label.setText(number(len(pieces)))
        mana, most = forecast.mana_left(view, plan), view.rules.magic.most_mana
        _fill(self.mana, mana, most, self.tr("{mana} of {most}").format(mana=mana, most=most))
        recovery = mana_recovery(view.rules, view.cities)
        monthly = self.tr("{change} a month").format(change=signed(recovery))
        _fill(self.recovery, recovery * _MONTHS_TO_REFILL, most, monthly)
        shares = (
            (self.city_share, forecast.city_share(view)),
            (self.dragon_share, forecast.dragon_share(view)),
        )
        for meter, share in shares:
            _fill(meter, share, 100, self.tr("{share}%").format(share=share))
        self._show_score(view)

    def _show_score(self, view: View) -> None:
        terms = view.terms
        score = self.tr("Score {score} of {goal}") if terms.winning_score else self.tr("Score {score}")
        self.score.setText(score.format(score=number(view.score), goal=number(terms.winning_score)))
        worth = view.rules.score
        words = self.tr("A part scores {part}, a city {city}, a dragon {dragon} and a spell {spell}.")
        set_tooltip(
            self.score, words.format(part=worth.part, city=worth.city, dragon=worth.dragon, spell=worth.spell)
        )
        if terms.month_limit:
            words = self.tr("Month {month} of {limit}. After the last, the best score wins.")
            if only_flagships_win(view):
                words = self.tr("Month {month} of {limit}. After the last, all still in win.")
            self.limit.setText(
                words.format(month=min(view.month, terms.month_limit), limit=terms.month_limit)
            )
        else:
            self.limit.setText(self.tr("Month {month}. There is no month limit.").format(month=view.month))

    def _holding(self, column: int, icon: str, title: str) -> Label:
        value = Label("", Role.FIGURE, colour=palette.INK, size=25)
        row = QHBoxLayout()
        row.setSpacing(4)
        row.addStretch()
        row.addWidget(Icon(icon, 26, tint=palette.GOLD_DARK))
        row.addWidget(value)
        row.addStretch()
        self._holdings.addWidget(Label(title, Role.SMALL_CAPS, colour=RED_INK, centred=True), 0, column)
        self._holdings.addLayout(row, 1, column)
        return value

    def _meter(self, row: int, title: str, colour: QColor) -> tuple[Bar, Label]:
        bar, figure = Bar(colour, thickness=12), Label("", Role.STRONG, colour=palette.INK)
        bar.setAccessibleName(title)
        for column, widget in enumerate((Label(title, colour=palette.INK), bar, figure)):
            self._meters.addWidget(widget, row, column)
        return bar, figure


def _fill(meter: tuple[Bar, Label], value: int, most: int, text: str) -> None:
    meter[0].set_value(value, most)
    meter[1].setText(text)
