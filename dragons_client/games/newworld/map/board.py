"""The painted continent with all that stands on it, and what a click lands on. It gives no orders."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.diplomacy.royal_army import draw_royal_armies
from dragons_client.games.newworld.map.charting import built_on, knowledge_of
from dragons_client.games.newworld.map.landmarks import draw_landmarks
from dragons_client.games.newworld.map.marches import roads_taken, shortfall
from dragons_client.games.newworld.map.pieces import Piece, Pieces
from dragons_client.games.newworld.map.towns import Towns
from dragons_client.games.newworld.trade.traffic import Convoy, convoys, draw_convoys
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_callout
from dragons_client.mapview.minimap import Minimap
from dragons_client.mapview.motion import Motion
from dragons_client.mapview.trails import draw_goal_lines, draw_stops, draw_trail, draw_waypoints
from dragons_client.mapview.view import MapView, Pointing
from dragons_client.scenarios.flagship.leash import Leash
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import round_pen
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.plan import Plan
from shared.games.newworld.scenarios.flagship import leash_mask
from shared.games.newworld.units.moves import Leg
from shared.games.newworld.view import View
from shared.grid.geometry import Area

Tone = Literal["step", "good", "bad"]

_TONES: dict[Tone, QColor] = {"step": palette.IVORY, "good": QColor("#7CF06A"), "bad": palette.SELECTION}
_STEP_MS, _TURN_MS = 220, 1100


class _Way(NamedTuple):
    start: Area
    legs: tuple[Leg, ...]
    label: str
    end: Area
    waypoints: tuple[Area, ...] = ()
    refused: bool = False


class Board(MapView):
    marks_changed = Signal()
    """What a minimap shows has changed."""
    shows_leash = True

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view: View | None = None
        self.marches: dict[int, list[Area]] = {}
        """The roads of the figures last set moving."""
        self._pieces: Pieces | None = None
        self._towns: Towns | None = None
        self._leash: Leash | None = None
        self._landmarks: list[KnownLandmark] = []
        self._arms: list[Arms] = []
        self.convoys: list[Convoy] = []
        self._chosen: int | None = None
        self._goals: dict[int, tuple[Area, Area]] = {}
        self._way: _Way | None = None
        self._preview: _Way | None = None
        self._highlights: dict[Tone, tuple[Area, ...]] = {}
        self._battles: tuple[Area, ...] = ()
        self._eastward: set[int] = set()
        self._march = Motion(self, _STEP_MS)
        self.still_layers.append(self._draw_settled)
        self.live_layers.insert(0, self._draw_highlights)
        self.live_layers.append(self._draw_moving)

    def present(self, view: View, seats: Sequence[Seat], plan: Plan | None = None) -> None:
        """`view` has its units where they are to be shown. Only what has changed is painted anew."""
        old, before, arms = self.view, self._pieces, [seat.arms for seat in seats]
        self.view, self._pieces = view, Pieces(view, seats)
        self._pieces.chosen = self._chosen
        if old is None or old.chart != view.chart or built_on(old) != built_on(view):
            self.show_knowledge(knowledge_of(view))
        if old is None or _settlement(old) != _settlement(view) or arms != self._arms:
            self._towns, self._arms = Towns(view, seats), arms
            self.redraw()
        if old is None or (old.moorings, old.scenarios) != (view.moorings, view.scenarios):
            within = leash_mask(view) if self.shows_leash else None
            self._leash = None if within is None else Leash(within)
        names = {naming.area: naming.name for naming in plan.namings} if plan else {}
        landmarks = [replace(mark, name=names.get(mark.area, mark.name)) for mark in view.landmarks]
        if landmarks != self._landmarks:
            self._landmarks = landmarks
            self.redraw()
        if (under_way := convoys(view.trade.crates)) != self.convoys:
            self.convoys = under_way
            self.redraw()
        orders = plan.units if plan else {}
        self._goals = {
            unit.id: (unit.area, goal)
            for unit in view.units
            if (given := orders.get(unit.id, unit.orders)).mission != "wait"
            and (goal := given.goal)
            and goal != unit.area
        }
        if old and before and old.seat == view.seat and view.turn - old.turn in (0, 1):
            self._set_out(roads_taken(view, before, self._pieces, self.camera), view.turn > old.turn)
        else:
            self._set_out({}, True)
        self.marks_changed.emit()
        self.update()

    def home(self) -> Area:
        """The first colony or unit on show, or else the middle of the map."""
        assert self.view
        view = self.view
        places = [each.area for each in view.colonies] + [each.area for each in view.units]
        return places[0] if places else self.middle()

    def middle(self) -> Area:
        assert self.view
        return self.view.chart.width // 2, self.view.chart.height // 2

    def choose(self, unit: int | None) -> None:
        """For a unit that is held, its outermost holder is marked."""
        self._chosen = unit
        if self._pieces:
            self._pieces.chosen = unit
        self.marks_changed.emit()
        self.update()

    def show_way(
        self, start: Area | None, legs: Sequence[Leg] = (), label: str = "", waypoints: Sequence[Area] = ()
    ) -> None:
        """The chosen unit's path. With no legs there is none."""
        self._way = (
            _Way(start, tuple(legs), label, legs[-1].area, tuple(waypoints)) if start and legs else None
        )
        self.update()

    def show_preview(
        self,
        start: Area | None,
        legs: Sequence[Leg] = (),
        label: str = "",
        refused: bool = False,
        at: Area | None = None,
    ) -> None:
        """The order under the pointer, labelled `at` a square or at the path's end."""
        end = at or (legs[-1].area if legs else None)
        self._preview = _Way(start, tuple(legs), label, end, (), refused) if start and end else None
        self.update()

    def highlight(self, areas: Iterable[Area], tone: Tone = "step") -> None:
        """Replaces the squares of that tone."""
        self._highlights[tone] = tuple(areas)
        self.update()

    def mark_battles(self, areas: Iterable[Area]) -> None:
        self._battles = tuple(areas)
        self.update()

    def piece_at(self, pointing: Pointing) -> Piece | None:
        if self._pieces is None:
            return None
        if pointing.pixel is None:
            return self._pieces.first_on(pointing.cell)
        return self._pieces.at(self.camera, pointing.pixel)

    def area_at(self, pointing: Pointing) -> Area:
        """A figure or a name plate stands for its own square, even where it overhangs another."""
        if pointing.pixel is None or self._towns is None:
            return pointing.cell
        if piece := self.piece_at(pointing):
            return piece.area
        return self._towns.at(self.camera, pointing.pixel) or pointing.cell

    def minimap(self) -> Minimap:
        """A new one, which keeps itself up to date."""
        minimap = Minimap(self, self._draw_small)
        self.marks_changed.connect(minimap.redraw)
        return minimap

    def _set_out(self, roads: dict[int, list[Area]], new_turn: bool) -> None:
        if roads or new_turn:
            self.marches = roads
            self._eastward -= {unit for unit, road in roads.items() if road[-1][0] < road[0][0]}
            self._eastward |= {unit for unit, road in roads.items() if road[-1][0] > road[0][0]}
            self._march.setDuration(_TURN_MS if new_turn else _STEP_MS)
        if roads and self.isVisible():
            self._march.begin()

    def _draw_settled(self, painter: QPainter, camera: Camera) -> None:
        if self._towns:
            self._towns.draw(painter, camera)
        draw_landmarks(painter, camera, self._landmarks)
        draw_convoys(painter, camera, self.convoys, self._arms)

    def _draw_highlights(self, painter: QPainter, camera: Camera, beat: int) -> None:
        inset = camera.cell / 14
        for tone, areas in self._highlights.items():
            painter.setBrush(palette.faded(_TONES[tone], 0.16 if tone == "step" else 0.3))
            painter.setPen(round_pen(palette.faded(_TONES[tone], 0.75), 1.4))
            for area in (area for area in areas if camera.shows(*area, 1)):
                square = camera.rect(*area).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(square, 2 * inset, 2 * inset)

    def _draw_moving(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if self._towns is None or self._pieces is None:
            return
        progress = self._march.progress
        if self._leash and self.view and (sight := self.view.scenarios.flagship):
            self._leash.draw(painter, camera, taut=self._chosen == sight.own)
        self._towns.draw_banners(painter, camera, beat)
        if progress == 1:
            painter.setOpacity(0.55)
            draw_goal_lines(painter, camera, {w for unit, w in self._goals.items() if unit != self._chosen})
        for way, opacity in ((self._way, 0.5 if self._preview else 1), (self._preview, 0.85)):
            if way and way.legs:
                painter.setOpacity(opacity)
                draw_trail(painter, camera, way.start, [leg.area for leg in way.legs])
        painter.setOpacity(1)
        moving = self.marches if progress < 1 else {}
        shifts = {unit: shortfall(road, progress, camera) for unit, road in moving.items()}
        self._pieces.draw(painter, camera, beat % 8 < 4, shifts, self._eastward)
        self._towns.draw_names(painter, camera)
        if self.view:
            draw_royal_armies(painter, camera, self.view)
        for area in (area for area in self._battles if camera.shows(*area, 1)):
            _draw_battle(painter, camera.point(area[0] + 0.1, area[1] + 0.05), max(8, 12 * camera.scale))
        if self._way:
            draw_waypoints(painter, camera, self._way.waypoints)
        if told := self._preview or self._way:
            self._draw_labels(painter, camera, told)

    def _draw_labels(self, painter: QPainter, camera: Camera, way: _Way) -> None:
        ends = (leg for leg, following in pairwise(way.legs) if following.turn > leg.turn)
        draw_stops(
            painter, camera, ((leg.area, self.tr("Turn {n}").format(n=leg.turn)) for leg in ends), way.end
        )
        spot = camera.middle(way.end)
        if way.refused:
            painter.setBrush(palette.SELECTION)
            painter.setPen(round_pen(palette.IVORY, 2))
            painter.drawEllipse(spot, 11, 11)
            art.paint_icon(painter, "cross", QRectF(-7, -7, 14, 14).translated(spot), palette.IVORY)
        if way.label and camera.shows(way.end[0] + 0.5, way.end[1] + 0.5, 0):
            draw_callout(painter, spot, 16, way.label, QRectF(0, 0, camera.width, camera.height))

    def _draw_small(self, painter: QPainter, pixel_of: Callable[[Area], QPointF]) -> None:
        for layer in (self._towns, self._pieces):
            if layer:
                layer.draw_small(painter, pixel_of, self.devicePixelRatioF())


def _settlement(view: View) -> object:
    """All that `Towns` reads."""
    return view.seat, view.chart, view.colonies, view.seen_colonies, view.tribes


def _draw_battle(painter: QPainter, middle: QPointF, radius: float) -> None:
    painter.setBrush(palette.BANNER)
    for colour, width in ((palette.INK, 3.6), (palette.GOLD_LIGHT, 1.5)):
        painter.setPen(round_pen(colour, width))
        painter.drawEllipse(middle, radius, radius)
    reach = radius * 0.8
    art.paint_icon(painter, "sword", QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(middle))
