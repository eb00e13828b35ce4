"""One dragon as it is: portrait, name, traits, charms and what it carries."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from dragons_client.games.talisman.portrait import Portrait
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.talisman.vocabulary import spell_name, word
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Bar, Icon, Label, Panel, Role, Rule
from dragons_client.theme.widgets.name_field import NameField
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.formulas.dragons import food, stage, traits
from shared.games.talisman.pieces import Charm, Dragon
from shared.games.talisman.plan import LONGEST_NAME
from shared.games.talisman.view import View

_LONGEST_BARS = (80, 60, 80, 120)
"""The strength, armour, speed and perception that fill a bar."""


def charms_text(charms: tuple[Charm, ...]) -> str:
    one = QCoreApplication.translate("Charms", "{spell}, this month")
    many = QCoreApplication.translate("Charms", "{spell}, {n} months")
    return " · ".join(plural(charm.months, one, many, spell=spell_name(charm.name)) for charm in charms)


class Likeness(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.name = NameField("dragon_name", LONGEST_NAME)
        self._portrait = Portrait()
        self._kind = Label("", Role.NOTE, centred=True, wrap=True)
        self._meters: list[tuple[Bar, Label]] = []
        self._food = Label("", Role.DIM, centred=True, wrap=True)
        self._charms = Label("", Role.DIM, colour=palette.MANA, centred=True, wrap=True)
        self._parts = Label("", Role.STRONG, colour=palette.TALISMAN, centred=True, wrap=True)
        self._charms.setObjectName("dragon_charms")
        self._parts.setObjectName("dragon_parts")
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 16, 16, 14)
        column.setSpacing(4)
        column.addWidget(self._portrait, 1)
        column.addWidget(self.name)
        column.addWidget(self._kind)
        column.addLayout(self._build_meters())
        for widget in (Rule(), self._food, self._charms, self._parts):
            column.addWidget(widget)

    def show_dragon(self, view: View, dragon: Dragon, rename: str, arms: Arms) -> None:
        rules = view.rules
        able, grown = traits(rules, dragon), stage(rules, dragon)
        self._portrait.show_dragon(dragon.breed, grown, arms, is_flagship(view, dragon.id))
        self.name.show_name(dragon.name, rename)
        age = plural(dragon.age, self.tr("one month old"), self.tr("{n} months old"))
        wins = plural(dragon.experience, self.tr("one victory"), self.tr("{n} victories"))
        self._kind.setText(" · ".join((word(grown), word(dragon.breed), age, wins)))
        values = (dragon.health, dragon.weariness, able.strength, able.armour, able.speed, able.perception)
        fulls = (able.full_health, 100, *_LONGEST_BARS)
        for (bar, figure), value, full in zip(self._meters, values, fulls, strict=True):
            bar.set_value(value, full)
            figure.setText(number(value))
        self._meters[0][1].setText(f"{number(dragon.health)}/{number(able.full_health)}")
        if dragon.hunger:
            text = self.tr("Unfed! A dragon deserts after {months} hungry months.")
        else:
            text = self.tr("Eats {away} gold a month, or {home} at home.")
        away, home = food(rules, grown, at_home=False), food(rules, grown, at_home=True)
        self._food.setText(text.format(away=away, home=home, months=rules.money.months_to_desert))
        self._food.set_colour(palette.WARNING if dragon.hunger else None)
        self._charms.setText(charms_text(dragon.charms))
        self._charms.setVisible(bool(dragon.charms))
        carries = self.tr("Carries a part of the Talisman"), self.tr("Carries {n} parts of the Talisman")
        self._parts.setText(plural(len(dragon.parts), *carries))
        self._parts.setVisible(bool(dragon.parts))

    def _build_meters(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(2, 1)
        rows = (
            ("heart", palette.HEALTH, self.tr("Health"), self.tr("It heals on land, and fastest at home.")),
            (
                "moon",
                palette.WEARINESS,
                self.tr("Weariness"),
                self.tr("A weary dragon is slower and weaker."),
            ),
            ("sword", None, self.tr("Strength"), self.tr("How hard it strikes.")),
            ("shield", None, self.tr("Armour"), self.tr("Softens every blow that it takes.")),
            ("wing", None, self.tr("Speed"), self.tr("How far it flies in a month.")),
            ("eye", None, self.tr("Perception"), self.tr("Helps it to spot dragons and to find parts.")),
        )
        for row, (icon, tint, title, about) in enumerate(rows):
            bar, figure = Bar(tint or palette.GOLD), Label("", Role.STRONG)
            bar.setAccessibleName(title)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._meters.append((bar, figure))
            for place, widget in enumerate((Icon(icon, 18, tint=tint), Label(title), bar, figure)):
                set_tooltip(widget, about)
                grid.addWidget(widget, row, place)
        return grid
