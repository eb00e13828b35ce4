"""Where a player spends points on the abilities and bonuses of a nation of their own."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.glory.choice.tiles import AbilityTile
from dragons_client.games.newworld.glory.words import ability_words, activity_words, bonus_text, gambler_needs
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Bar, Button, ElidingLabel, Icon, IconButton, Label, Panel, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.glory.charter import ABILITIES, ACTIVITIES, Ability, Activity, Charter
from shared.games.newworld.glory.choice import is_allowed, price_of
from shared.games.newworld.glory.rules import CustomRules, GloryRules
from shared.games.options import Options


class BonusStepper(Panel):
    stepped = Signal(int)
    """By so many percent."""

    def __init__(self, activity: Activity, rules: CustomRules) -> None:
        super().__init__()
        self.set_edge(palette.EDGE)
        words, step = activity_words(activity), rules.bonus_step
        fields = {"activity": words.title, "percent": step, "price": rules.bonus_prices[activity]}
        less = self.tr("{activity}: {percent}% less, for {price} back").format(**fields)
        more = self.tr("{activity}: {percent}% more, at a price of {price}").format(**fields)
        self.value = Label("", Role.SUBHEADING, centred=True)
        head, row = QHBoxLayout(), QHBoxLayout()
        head.setSpacing(6)
        head.addWidget(Icon(words.icon, 22))
        head.addWidget(ElidingLabel(words.title, Role.STRONG, colour=palette.GOLD_LIGHT), 1)
        head.addWidget(Label(str(fields["price"]), Role.STRONG, colour=palette.GOLD_LIGHT))
        head.addWidget(Icon("star", 14))
        for icon, label, percent in (("minus", less, -step), ("plus", more, step)):
            button = IconButton(icon, label, name=f"bonus_{activity}_{icon}", side=28)
            button.clicked.connect(lambda _=False, by=percent: self.stepped.emit(by))
            row.addWidget(button)
        row.insertWidget(1, self.value, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 5, 9, 7)
        column.setSpacing(2)
        column.addLayout(head)
        column.addLayout(row)


class NationBuilder(QWidget):
    edited = Signal(object)
    """A legal Charter."""
    refused = Signal(str)
    left = Signal()

    def __init__(self, rules: GloryRules) -> None:
        super().__init__()
        self._rules, self._draft = rules.custom, Charter()
        self._options: Options = {}
        back = Button(self.tr("All nations"), name="all_nations", icon="back")
        set_tooltip(back, self.tr("Back to the ready-made nations"))
        back.clicked.connect(self.left)
        self._purse = Bar()
        self._left = Label("", Role.SUBHEADING, colour=palette.GOLD_LIGHT)
        self._left.setObjectName("nation_budget")
        head = QHBoxLayout()
        head.setSpacing(10)
        for part in (back, self._purse, self._left, Icon("star", 20)):
            head.addWidget(part)
        grid, bonuses = QGridLayout(), QHBoxLayout()
        self._tiles: dict[Ability, AbilityTile] = {}
        for place, ability in enumerate(ABILITIES):
            words, price = ability_words(ability, rules.abilities), rules.custom.ability_prices[ability]
            tile = self._tiles[ability] = AbilityTile(f"ability_{ability}", words, price)
            tile.clicked.connect(lambda _=False, each=ability: self._offer(self._toggled(each)))
            grid.addWidget(tile, *divmod(place, 3))
        self._steppers = {each: BonusStepper(each, rules.custom) for each in ACTIVITIES}
        for activity, stepper in self._steppers.items():
            stepper.stepped.connect(partial(self._step, activity))
            bonuses.addWidget(stepper, 1)
        most = self.tr("Abilities: up to {n}").format(n=rules.custom.most_abilities)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(head)
        column.addWidget(Label(most, Role.SMALL_CAPS, size=fonts.LABEL))
        column.addLayout(grid, 1)
        column.addWidget(Label(self.tr("Bonuses to activity points"), Role.SMALL_CAPS, size=fonts.LABEL))
        column.addLayout(bonuses)
        self.setFocusProxy(self._tiles[ABILITIES[0]])

    def present(self, draft: Charter, options: Options) -> None:
        self._draft, self._options = draft, options
        budget = self._rules.budget
        left = budget - price_of(draft, self._rules)
        self._purse.set_value(left, budget)
        self._left.setText(self.tr("{left} of {budget} left to spend").format(left=left, budget=budget))
        for ability, tile in self._tiles.items():
            tile.present(ability in draft.abilities, self._objection(self._toggled(ability)))
        for activity, stepper in self._steppers.items():
            stepper.value.setText(bonus_text(draft.bonus(activity)))
            stepper.value.set_colour(palette.GOOD if draft.bonus(activity) else palette.DIM)

    def _toggled(self, ability: Ability) -> Charter:
        had = self._draft.abilities
        others = tuple(each for each in had if each != ability)
        return replace(self._draft, abilities=others if ability in had else (*had, ability))

    def _step(self, activity: Activity, percent: int) -> None:
        bonus = max(0, self._draft.bonus(activity) + percent)
        self._offer(replace(self._draft, bonuses=self._draft.bonuses | {activity: bonus}))

    def _offer(self, wanted: Charter) -> None:
        if objection := self._objection(wanted):
            self.refused.emit(objection)
        else:
            self.edited.emit(wanted)

    def _objection(self, wanted: Charter) -> str:
        rules = self._rules
        if not is_allowed(wanted, self._options):
            return gambler_needs()
        if len(wanted.abilities) > rules.most_abilities:
            return self.tr("You have as many abilities as a nation may. Give one up first.")
        if any(bonus > rules.most_bonus for bonus in wanted.bonuses.values()):
            return self.tr("No bonus goes above {percent}%.").format(percent=rules.most_bonus)
        if (lacking := price_of(wanted, rules) - rules.budget) > 0:
            return self.tr("That costs {n} more than you have left.").format(n=lacking)
        return ""
