"""The card shown while no dragon is chosen: what lies under the pointer, and how to give an order."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.bonds import owner_of, styled
from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.map.signs import signs_at
from dragons_client.games.talisman.scenarios.marks import dragon_icon, titled
from dragons_client.games.talisman.scenarios.winter import fact_at
from dragons_client.games.talisman.vocabulary import last_seen, month_name, terrain_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import ElidingLabel, Icon, Label, Parchment, Role, Rule, Shield
from dragons_client.theme.wording import number
from shared.games.talisman.pieces import City
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area

_MOST_FACTS = 6

_Fact = tuple[str, str]
"""An icon and a line of text."""


class AreaCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("area_card")
        self.title = ElidingLabel("", Role.HEADING)
        self.sighting = ElidingLabel("", Role.NOTE)
        self._shield = Shield(size=40)
        self._facts = [(Icon("eye", 18), ElidingLabel()) for _ in range(_MOST_FACTS)]
        heading = QGridLayout()
        heading.setVerticalSpacing(0)
        heading.addWidget(self.title, 0, 0)
        heading.addWidget(self.sighting, 1, 0)
        heading.addWidget(self._shield, 0, 1, 2, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 0, 2, 2)
        column.setSpacing(2)
        column.addLayout(heading)
        column.addWidget(Rule())
        for icon, label in self._facts:
            row = QHBoxLayout()
            row.setSpacing(7)
            row.addWidget(icon)
            row.addWidget(label, 1)
            column.addLayout(row)
        column.addStretch()
        self._advises = False
        self._advice = self._advice_card()
        column.addWidget(self._advice)

    def facts(self) -> list[str]:
        return [label.text() for _, label in self._facts if label.text()]

    def show_area(self, board: Board, area: Area) -> None:
        view = board.view
        self._advises = bool(view.dragons) and not view.map_code
        city, terrain = view.city_at(area), terrain_name(view.chart.terrain_at(area))
        self.title.setText(city.name if city else terrain)
        self._shield.set_arms(board.wizards[city.seat].arms if city and city.seat is not None else None)
        self.sighting.setText(self._sighting(view, view.chart.seen_at(area)))
        facts = [*(self._city_facts(board, city) if city else ()), *self._part_facts(board, area)]
        if frost := fact_at(view, area):
            facts.append(("snow", frost))
        facts += signs_at(view, area)[: _MOST_FACTS - 1 - len(facts)]
        dragons, room = self._dragon_facts(board, area), _MOST_FACTS - len(facts)
        if len(dragons) > room:
            rest = self.tr("{n} more dragons") if room > 1 else self.tr("{n} dragons")
            dragons[room - 1 :] = [("dragon", rest.format(n=number(len(dragons) - room + 1)))]
        facts += dragons
        for index, (icon, label) in enumerate(self._facts):
            name, text = facts[index] if index < len(facts) else ("eye", "")
            icon.set_icon(name)
            label.setText(text)
            icon.setVisible(bool(text))
            label.setVisible(bool(text))
        self._fit_advice()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_advice()

    def _fit_advice(self) -> None:
        """The facts come first: the advice loses its note, and then goes, rather than be cut off."""
        for advice, note in ((self._advises, True), (self._advises, False), (False, False)):
            self._shortcut.setVisible(note)
            self._advice.setVisible(advice)
            self._advice.updateGeometry()
            if self.heightForWidth(self.width()) <= self.height():
                return

    def _sighting(self, view: View, seen: int) -> str:
        if not seen and view.is_watchers:
            return self.tr("Hidden from spectators until the end.")
        if not seen and view.is_out:
            return self.tr("Your dragons never saw this land.")
        if not seen:
            return self.tr("Send a dragon to see what is there.")
        return last_seen(seen, view.month)

    def _city_facts(self, board: Board, city: City | KnownCity) -> list[_Fact]:
        return [
            ("crown", owner_of(board.view, board.wizards, city)),
            ("people", self.tr("Population {n}").format(n=number(city.population))),
            (
                "shield",
                self.tr("Defence {defence}, tech {tech}").format(defence=city.defence, tech=city.tech),
            ),
        ]

    def _part_facts(self, board: Board, area: Area) -> list[_Fact]:
        if any(part.area == area for part in board.view.parts):
            return [("gem", self.tr("A Talisman part lies here."))]
        if board.leads.likely[area[1], area[0]]:
            return [("gem", self.tr("A part may be hidden here."))]
        if board.leads.ruled_out[area[1], area[0]]:
            return [("search", self.tr("No waking part is hidden here."))]
        return []

    def _dragon_facts(self, board: Board, area: Area) -> list[_Fact]:
        view = board.view
        facts = [
            (dragon_icon(view, d.id), titled(view, d.id, d.name)) for d in view.dragons if d.area == area
        ]
        for dragon in board.view.known_dragons:
            if dragon.area == area:
                fresh = dragon.seen >= board.view.month
                line = (
                    self.tr("{dragon} of {wizard}") if fresh else self.tr("{dragon} of {wizard}, in {month}")
                )
                wizard, month = styled(board.view, board.wizards, dragon.seat), month_name(dragon.seen)
                name = titled(view, dragon.id, dragon.name)
                facts.append(
                    (dragon_icon(view, dragon.id), line.format(dragon=name, wizard=wizard, month=month))
                )
        return sorted(facts, key=lambda fact: fact[0] != "flagship")

    def _advice_card(self) -> Parchment:
        card = Parchment()
        grid = QGridLayout(card)
        grid.setContentsMargins(10, 4, 8, 6)
        grid.setVerticalSpacing(1)
        grid.addWidget(
            Label(self.tr("To send a dragon"), Role.SMALL_CAPS, colour=palette.INK_DIM), 0, 0, 1, 2
        )
        steps = (
            self.tr("Click it, on the map or below."),
            self.tr("Click a city to conquer it, or open land to search it."),
        )
        for row, step in enumerate(steps, 1):
            figure = Label(number(row), Role.STRONG, colour=palette.BANNER, size=fonts.LABEL)
            grid.addWidget(figure, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(Label(step, colour=palette.INK, size=fonts.LABEL, wrap=True), row, 1)
        self._shortcut = Label(
            self.tr("A right click sends it at once; with Shift, it adds a waypoint."),
            Role.NOTE,
            colour=palette.INK_DIM,
            wrap=True,
        )
        grid.addWidget(self._shortcut, len(steps) + 1, 1)
        grid.setColumnStretch(1, 1)
        return card
