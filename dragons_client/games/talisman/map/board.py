"""Talisman's pieces on the painted map: what is drawn over the land, and what a click lands on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from dragons_client.games.talisman.map.castles import Castles
from dragons_client.games.talisman.map.charting import all_cities, knowledge_of
from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.talisman.map.leads import Leads
from dragons_client.games.talisman.map.pageant import Pageant
from dragons_client.games.talisman.map.signs import draw_seals, draw_weather, seals
from dragons_client.games.talisman.map.tokens import Token, Tokens
from dragons_client.games.talisman.map.trails import draw_months
from dragons_client.games.talisman.scenarios.marks import is_flagship, titled
from dragons_client.games.talisman.scenarios.overlays import Overlays
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_callout
from dragons_client.mapview.stamps import dot, shield, stamp
from dragons_client.mapview.trails import draw_goal_lines, draw_trail, draw_waypoints
from dragons_client.mapview.view import MapView, Pointing
from dragons_client.scenarios.flagship.emblem import paint_roundel
from dragons_client.theme import palette
from shared.games.talisman.edits import default_mission, hunting, sent_to, with_dragon
from shared.games.talisman.legality import dragon_fault
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.scenarios.flagship import breaks_leash
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area

_MOST_TRAILS = 8
_SHORT_HOP = 2


class Board:
    """One month's map. `plan`, `chosen` and `shows_leads` change within the month."""

    def __init__(self, land: MapView, view: View, plan: Plan, wizards: Sequence[Wizard]) -> None:
        self.view, self.plan, self.wizards = view, plan, list(wizards)
        self.chosen: list[Dragon] = []
        self.shows_leads = True
        self.pageant: Pageant | None = None
        self.journeys = Journeys(view)
        self.leads = Leads(view)
        self.overlays = Overlays(view)
        self.tokens = Tokens(view, wizards)
        self._castles = Castles(view, wizards)
        self._sealed_plan, self._seals = plan, seals(view, plan)
        self._land = land
        land.show_knowledge(knowledge_of(view))

    def own_token_at(self, pointing: Pointing) -> Token | None:
        token = None if pointing.pixel is None else self.tokens.at(self._land.camera, pointing.pixel)
        return token if token and token.seat == self.view.seat else None

    def quarry_at(self, pointing: Pointing) -> KnownDragon | None:
        """A hostile dragon outside a city. Where the keyboard points at a whole area, a fresh sighting."""
        if rival := self.view.known_dragon(pointing.piece):
            found = [rival]
        elif pointing.pixel is None:
            fresh = (known for known in self.view.known_dragons if known.seen >= self.view.month)
            found = [known for known in fresh if known.area == pointing.cell and pointing.piece is None]
        else:
            token = self.tokens.at(self._land.camera, pointing.pixel)
            found = [known for known in self.view.known_dragons if token and known.id in token.dragons]
        return next(
            (k for k in found if self.view.is_hostile(k.seat) and not self.view.city_at(k.area)), None
        )

    def area_at(self, pointing: Pointing) -> Area:
        """A piece stands for its own area, even where it overhangs another."""
        if pointing.pixel is None:
            return pointing.cell
        camera = self._land.camera
        if token := self.tokens.at(camera, pointing.pixel):
            return token.area
        return self._castles.at(camera, pointing.pixel) or pointing.cell

    def plan_if_clicked(self) -> Plan:
        """With the attack that a right click would order now. Over anything else, the plan as it is."""
        plan, pointing = self.plan, self._land.pointing
        if pointing is None or self.own_token_at(pointing):
            return plan
        quarry, area = self.quarry_at(pointing), self.area_at(pointing)
        if quarry or default_mission(self.view, area) == "conquer":
            for dragon in self.chosen:
                old = plan.dragons[dragon.id]
                plan = with_dragon(
                    plan, dragon.id, hunting(old, quarry) if quarry else sent_to(self.view, old, area)
                )
        return plan

    def draw_still(self, painter: QPainter, camera: Camera) -> None:
        self.overlays.draw_frost(painter, camera)
        if self.shows_leads:
            self.leads.draw(painter, camera)
        self.overlays.draw_leash(painter, camera, any(is_flagship(self.view, d.id) for d in self.chosen))
        draw_weather(painter, camera, self.view, self.plan)
        trailed = self.chosen[:_MOST_TRAILS]
        untrailed = (dragon for dragon in self.view.dragons if dragon not in trailed)
        flights = ((each.area, self.journeys.bound_for(self.plan.dragons[each.id])) for each in untrailed)
        draw_goal_lines(painter, camera, {(start, goal) for start, goal in flights if start != goal})
        for dragon in trailed:
            if way := self.journeys.way(dragon, self.plan.dragons[dragon.id]):
                draw_trail(painter, camera, dragon.area, way)
        self._castles.draw(painter, camera)

    def draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        progress = self._land.scene.progress
        pageant = self.pageant if progress < 1 else None
        if pageant:
            old = {a: None if s is None else self.wizards[s].arms for a, s in pageant.old_banners.items()}
            self._castles.draw_banners(painter, camera, beat, old, pageant.changeover(progress))
        else:
            self._castles.draw_banners(painter, camera, beat)
        callout = self._draw_journey(painter, camera, self.chosen[0]) if self.chosen else None
        if self._sealed_plan is not self.plan:
            self._sealed_plan, self._seals = self.plan, seals(self.view, self.plan)
        if self._seals:
            draw_seals(painter, camera, self._seals, self._castles.names(camera))
        if self.chosen:
            draw_waypoints(painter, camera, self.plan.dragons[self.chosen[0].id].waypoints)
        away = pageant.away(progress) if pageant else frozenset()
        self.tokens.draw(painter, camera, beat, {dragon.id for dragon in self.chosen}, away)
        if pageant:
            pageant.draw(painter, camera, self.tokens, progress)
        pointing = self._land.pointing
        if not callout and pointing and (rival := self.view.known_dragon(pointing.piece)):
            callout = rival.area, titled(self.view, rival.id, rival.name)
        if callout and camera.shows(callout[0][0] + 0.5, callout[0][1] + 0.5, 0):
            within = QRectF(0, 0, camera.width, camera.height)
            draw_callout(painter, camera.middle(callout[0]), 16, callout[1], within)

    def draw_marks(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        """Frost, leads, cities, own dragons and flagships, for the minimap."""
        if self.overlays.frost:
            self.overlays.frost.draw_small(painter, pixel_of)
        if self.shows_leads:
            self.leads.draw_small(painter, pixel_of)
        ratio = self._land.devicePixelRatioF()
        free, own = dot(palette.INK_DIM.name(), 1, ratio), dot("white", 2, ratio)
        for city in all_cities(self.view):
            arms = None if city.seat is None else self.wizards[city.seat].arms
            mark = shield(arms, 15 if city.home else 10, ratio) if arms else free
            stamp(painter, mark, pixel_of(city.area))
        for area in {dragon.area for dragon in self.view.dragons}:
            stamp(painter, own, pixel_of(area))
        for dragons in (self.view.known_dragons, self.view.dragons):
            for area in (each.area for each in dragons if is_flagship(self.view, each.id)):
                paint_roundel(painter, QRectF(-5.5, -5.5, 11, 11).translated(pixel_of(area)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(palette.SELECTION, 2))
        for dragon in self.chosen:
            painter.drawRect(QRectF(-3, -3, 6, 6).translated(pixel_of(dragon.area)))

    def _draw_journey(self, painter: QPainter, camera: Camera, dragon: Dragon) -> tuple[Area, str] | None:
        """Previews the order under the pointer, or else dates the standing one. Returns its label."""
        standing = orders = self.plan.dragons[dragon.id]
        pointing = self._land.pointing
        if pointing and not self.own_token_at(pointing) and self.area_at(pointing) != standing.goal:
            quarry = self.quarry_at(pointing)
            orders = (
                hunting(standing, quarry) if quarry else sent_to(self.view, standing, self.area_at(pointing))
            )
            if dragon_fault(self.view, orders):
                orders = standing
        legs = self.journeys.legs(dragon, orders)
        if not legs:
            return None
        label = self.journeys.arrival(legs)
        if orders is not standing:
            painter.setOpacity(0.7)
            draw_trail(painter, camera, dragon.area, [leg.area for leg in legs])
            painter.setOpacity(1)
            label = f"{self.journeys.task(orders)} · {label}"
        draw_months(painter, camera, legs)
        if any(
            breaks_leash(self.view, each.id, orders)
            for each in self.chosen
            if orders is not standing or each is dragon
        ):
            return legs[-1].area, QCoreApplication.translate(
                "Map", "Past the leash: your flagship would be pulled back"
            )
        # So short a flight's label would hide the dragon itself, and its card gives the date.
        return None if orders is standing and len(legs) <= _SHORT_HOP else (legs[-1].area, label)
