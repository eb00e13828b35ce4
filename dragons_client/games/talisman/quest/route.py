"""The way to a dragon's goal on a small map, and a parchment that says what awaits it there."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.map.trails import draw_months
from dragons_client.games.talisman.map.vignette import Vignette
from dragons_client.games.talisman.quest.odds_plate import OddsPlate
from dragons_client.games.talisman.quest.stops import Stops
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.talisman.scenarios.winter import bites
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.trails import draw_waypoints
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Label, Parchment, PictureBorder, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.talisman.flight import Leg
from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import damage, search_chance, traits
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders
from shared.games.talisman.scenarios.flagship import breaks_leash
from shared.games.talisman.view import View
from shared.grid.geometry import Area
from shared.grid.terrain import Terrain
from shared.scenarios.stack import winter_sight


class Route(QWidget):
    home_wanted = Signal()
    goal_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._legs: list[Leg] = []
        self._waypoints: Sequence[Area] = ()
        self.stops = Stops()
        self._map = Vignette()
        self._map.live_layers.append(self._draw_months)
        self._map.clicked.connect(self.goal_wanted)
        self._icon = Icon("shield", 40)
        self._task = ElidingLabel("", Role.HEADING, colour=palette.INK)
        self._arrival = ElidingLabel("", Role.STRONG, colour=palette.BANNER)
        self._place = ElidingLabel("", Role.DIM, colour=palette.INK_DIM)
        self._prospect = Label("", colour=palette.INK, size=fonts.LABEL, wrap=True)
        self._prospect.setFixedHeight(2 * self._prospect.fontMetrics().height())
        self._task.setObjectName("quest_task")
        self._arrival.setObjectName("quest_arrival")
        self._home = Button(self.tr("Fly home"), name="quest_home", icon="home", size=fonts.LABEL)
        set_tooltip(self._home, self.tr("Make home the goal. Dragons heal and rest fastest there."))
        self._home.clicked.connect(self.home_wanted)
        card = Parchment()
        grid = QGridLayout(card)
        grid.setContentsMargins(14, 6, 12, 6)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._icon, 0, 0, 2, 1)
        grid.addWidget(self._task, 0, 1)
        grid.addWidget(self._arrival, 1, 1)
        grid.addWidget(self._home, 0, 2, 2, 1)
        grid.addWidget(self._place, 2, 1, 1, 2)
        grid.addWidget(self._prospect, 3, 1, 1, 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        top = QHBoxLayout()
        top.addWidget(PictureBorder(self._map), 1)
        top.addWidget(self.stops)
        column.addLayout(top, 1)
        self.odds = OddsPlate("quest_odds", with_basis=True)
        column.addWidget(self.odds)
        column.addWidget(card)

    def show_route(
        self, view: View, wizards: Sequence[Wizard], journeys: Journeys, dragon: Dragon, orders: DragonOrders
    ) -> None:
        self._legs = journeys.legs(dragon, orders)
        self._waypoints = orders.waypoints
        self.stops.show_stops(view, wizards, journeys, dragon, orders)
        self._map.taut = is_flagship(view, dragon.id)
        self._map.show_area(
            view, wizards, journeys.bound_for(orders), [dragon.area, *journeys.way(dragon, orders)]
        )
        summary = journeys.summary(dragon, orders)
        self._icon.set_icon(summary.icon, (summary.tint or palette.BANNER).darker(150))
        self._task.setText(summary.task)
        self._arrival.setText(summary.progress)
        place = journeys.place(dragon.area)
        if self._legs:
            away = (
                self.tr("Now: {place}, one area from its goal"),
                self.tr("Now: {place}, {n} areas from its goal"),
            )
            self._place.setText(plural(len(self._legs), *away, place=place))
        else:
            self._place.setText(self.tr("Now: {place}").format(place=place))
        self._prospect.setText(self._what_awaits(view, dragon, orders, journeys))

    def _what_awaits(self, view: View, dragon: Dragon, orders: DragonOrders, journeys: Journeys) -> str:
        if breaks_leash(view, dragon.id, orders):
            return self.tr(
                "A flagship that ends a month beyond the chain is pulled back to it, and loses its goal."
            )
        if orders.mission == "rest":
            text = self.tr("Once it is healed and rested at home, it goes back to: {task}.")
            return text.format(task=journeys.task(replace(orders, mission=orders.resume)))
        if orders.mission == "hunt":
            return self.tr(
                "It flies to where its quarry was last seen. If the trail is lost, it stands guard."
            )
        if orders.mission == "explore":
            return self.tr("It picks unexplored land for itself, so the way shown may change.")
        if orders.mission == "patrol":
            return self.tr("Shift+right-click the map, or press Shift+Space there, to add to its round.")
        rules, able = view.rules, traits(view.rules, dragon)
        city, terrain = view.city_at(orders.goal), view.chart.terrain_at(orders.goal)
        if orders.mission == "conquer" and city:
            if city.home and view.homes_are_safe:
                text = self.tr("No home can be assaulted in the first {months} months.")
                return text.format(months=view.terms.safe_months)
            strength, armour = walls(rules, city.defence, city.tech)
            text = self.tr(
                "Each round it would deal about {dealt} to a defence of {defence} and take about {taken}, "
                "or more if dragons guard the city."
            )
            dealt, taken = damage(rules, able.strength, armour), damage(rules, strength, able.armour)
            return text.format(dealt=dealt, defence=city.defence, taken=taken)
        if terrain == Terrain.UNKNOWN:
            return self.tr("That land is unexplored, so the way may take longer.")
        if orders.mission == "search":
            if all(part.state != "hidden" for part in view.parts):
                return self.tr("No hidden part is awake now, and a sleeping part cannot be found or sensed.")
            text = self.tr(
                "If a part lies there, each search finds it {chance}% of the time. "
                "It always gives a true clue."
            )
            return text.format(chance=search_chance(rules, able.perception, terrain))
        at_home, resting = orders.goal == view.home, rules.dragons
        if (winter := winter_sight(view)) and bites(view, orders.goal):
            text = self.tr(
                "Each month there it heals {health}% and sheds {rest} weariness, but frost adds {frost}."
            )
        else:
            text = self.tr("Each month there it heals {health}% and sheds {rest} weariness.")
        return text.format(
            frost=winter.rules.tiring if winter else 0,
            health=resting.healing_at_home if at_home else resting.healing,
            rest=resting.rest_at_home if at_home else resting.rest,
        )

    def _draw_months(self, painter: QPainter, camera: Camera, beat: int) -> None:
        draw_months(painter, camera, self._legs)
        draw_waypoints(painter, camera, self._waypoints)
