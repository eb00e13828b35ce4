"""A city as the player knows it: name, owner and figures, and for their own its mood."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.bonds import owner_of
from dragons_client.games.talisman.quest.likeness import charms_text
from dragons_client.games.talisman.scenarios.winter import city_cost
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.turns.figures import rule_between
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Figure, Icon, Label, Panel, Role, Rule, Shield
from dragons_client.theme.widgets.name_field import NameField
from dragons_client.theme.wording import number
from shared.games.talisman.pieces import City
from shared.games.talisman.plan import LONGEST_NAME
from shared.games.talisman.view import KnownCity, View


class CityPanel(Panel):
    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.name = NameField("city_name", LONGEST_NAME)
        self._title = ElidingLabel("", Role.HEADING, size=26, centred=True)
        self._title.setObjectName("city_title")
        self._shield, self._owner = Shield(size=26), ElidingLabel("", Role.NOTE, size=16)
        self._owner.setObjectName("city_owner")
        self._figures = (
            Figure("people", title=self.tr("Population"), name="city_population", size=24),
            Figure("shield", title=self.tr("Defence"), name="city_defence", size=24),
            Figure("gear", title=self.tr("Tech"), name="city_tech", size=24),
        )
        self._charms = Label("", Role.DIM, colour=palette.MANA, centred=True, wrap=True)
        self._frost = Label("", Role.DIM, colour=palette.MANA, size=14, centred=True, wrap=True)
        self._frost.setObjectName("city_frost")
        self._mood = self._build_mood()
        owner = QHBoxLayout()
        owner.addStretch()
        owner.addWidget(self._shield)
        owner.addWidget(self._owner)
        owner.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 16, 16, 14)
        column.addWidget(self.name)
        column.addWidget(self._title)
        column.addLayout(owner)
        column.addWidget(Rule())
        column.addLayout(rule_between(QHBoxLayout(), self._figures))
        column.addWidget(self._mood)
        column.addWidget(self._frost)
        column.addWidget(self._charms)

    def show_city(self, view: View, wizards: Sequence[Wizard], city: City | KnownCity, rename: str) -> None:
        own = city if isinstance(city, City) else None
        self.name.setVisible(own is not None)
        self.name.show_name(city.name, rename)
        self._title.setVisible(own is None)
        self._title.setText(city.name)
        self._shield.setVisible(city.seat is not None)
        if city.seat is not None:
            self._shield.set_arms(wizards[city.seat].arms)
        self._owner.setText(owner_of(view, wizards, city))
        for figure, value in zip(self._figures, (city.population, city.defence, city.tech), strict=True):
            figure.set_value(number(value))
        self._charms.setText(charms_text(own.charms) if own else "")
        self._charms.setVisible(bool(self._charms.text()))
        self._frost.setText(city_cost(view, own) if own else "")
        self._frost.setVisible(bool(self._frost.text()))
        self._mood.setVisible(own is not None)
        if own:
            self._show_mood(own, guarded=any(dragon.area == own.area for dragon in view.dragons))

    def _show_mood(self, city: City, guarded: bool) -> None:
        self._uprising.set_value(city.uprising)
        self._percent.setText(self.tr("{n}%").format(n=city.uprising))
        if not city.uprising:
            text = self.tr("The people are content.")
        elif guarded:
            text = self.tr("It cannot rebel while your dragon is here, but its anger cuts its taxes.")
        elif city.warned:
            text = self.tr("Your home can rebel this month, and that would end your game. Bring a dragon!")
        elif city.home:
            text = self.tr("Anger cuts its taxes. A home gives a month's warning before it can rebel.")
        else:
            text = self.tr("That is its chance to rebel each month. Lower the tax, or send a dragon.")
        self._danger.setText(text)
        self._danger.set_colour(palette.WARNING if city.uprising and not guarded else None)

    def _build_mood(self) -> QWidget:
        self._uprising, self._percent = Bar(palette.HEALTH), Label("", Role.STRONG)
        self._uprising.setAccessibleName(self.tr("Uprising"))
        self._percent.setObjectName("city_uprising")
        self._danger = Label("", Role.DIM, wrap=True, size=14)
        row = QHBoxLayout()
        row.setSpacing(7)
        for widget in (
            Icon("fist", 20),
            Label(self.tr("Uprising"), Role.STRONG),
            self._uprising,
            self._percent,
        ):
            row.addWidget(widget)
        mood = QWidget()
        column = QVBoxLayout(mood)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(Rule())
        column.addLayout(row)
        column.addWidget(self._danger)
        return mood
