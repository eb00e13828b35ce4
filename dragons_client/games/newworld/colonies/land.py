"""The painted land round a colony, held still at the largest scale that shows all of its reach."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent, QWheelEvent

from dragons_client.games.newworld.colonies import marks
from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool, job_with
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.games.newworld.map.charting import knowledge_of
from dragons_client.games.newworld.vocabulary import (
    building_name,
    commodity_icon,
    levelled,
    percent,
    refusal,
    stores_text,
    terrain_name,
)
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.lettering import draw_callout
from dragons_client.mapview.view import MapView, Pointing
from dragons_client.theme import palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.wording import signed
from shared.games.newworld.colonies.colony import Building
from shared.games.newworld.colonies.sites import building_at, footprint, square_fault, unprospected
from shared.games.newworld.colonies.yields import yield_of
from shared.grid.geometry import Area

_LARGEST = 132


class ColonyLand(MapView):
    # The centre stays in the middle even at the edge of the world.
    overscroll = 2000

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("colony_land")
        self.setAccessibleName(self.tr("The colony's land"))
        self.setMinimumSize(300, 300)
        self._books: ColonyBooks | None = None
        self._arms = Arms(0, 0)
        self._tool: Tool | None = None
        self._chosen: Building | None = None
        self._charted: object = None
        self.best: list[Area] = []
        """The starred sites for the tool in hand."""
        self.still_layers.append(self._paint_colony)
        self.live_layers[:] = [self._paint_pointer]
        self.pointed.connect(lambda: self.setAccessibleDescription(self.caption()))

    def present(self, books: ColonyBooks, arms: Arms, tool: Tool | None, chosen: Building | None) -> None:
        if self._books and self._books.colony.id != books.colony.id:
            self.pointing = None
        self._books, self._arms, self._tool, self._chosen = books, arms, tool, chosen
        built = [
            square
            for each in books.planned.buildings
            for square in footprint(books.rules, each.kind, each.area)
        ]
        if (charted := (books.view.turn, books.view.chart, built)) != self._charted:
            self._charted = charted
            self.show_knowledge(knowledge_of(books.view, built))
        self.best = []
        if tool and (first := books.best_site(tool)):
            sites = books.sites(tool)
            varied = len(set(sites.values())) > 1
            self.best = [
                first,
                *(area for area in sites if varied and area != first and sites[area] == sites[first]),
            ]
        self._frame()
        self.redraw()

    def site(self, pointing: Pointing) -> Area:
        """A large building is held by its middle, and its site is its north-west square."""
        if pointing.pixel is None or self._side() == 1:
            return pointing.cell
        x, y = self.camera.position(pointing.pixel)
        return max(0, math.floor(x - 0.45)), max(0, math.floor(y - 0.45))

    def caption(self) -> str:
        """What is said of the square that is pointed at."""
        books, tool = self._books, self._tool
        if not (books and self.pointing):
            return ""
        area = self.site(self.pointing)
        if tool is None:
            return self._describe(books, area)
        if fault := books.fault(job_with(tool, area)):
            return fault
        if tool == "prospect":
            return self.tr("{n}% chance of gold on free land").format(n=books.sites(tool)[area])
        made = stores_text(yield_of(books.country, books.planned, Building(tool, area)))
        return self.tr("{stores} a turn").format(stores=made) if made else building_name(tool)

    def showEvent(self, event: QShowEvent) -> None:
        """Nothing here is animated, so no pulse is started."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (
            self._books
            and not self.pointing
            and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        ):
            self.point_at(Pointing(self._books.colony.area))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(self._under(event))
        if self._side() > 1:
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.pointing:
            self.clicked.emit(self.pointing)
        else:
            super().keyPressEvent(event)

    def zoom_by(self, steps: int, about: QPointF | None = None) -> None:
        """The scale is the colony's."""

    def reveal(self, cell: Area) -> None:
        """The keyboard's square is held to the colony, as the land does not scroll."""
        if self._books:
            (x, y), reach = self._books.colony.area, self._reach()
            self.point_at(
                Pointing((min(max(cell[0], x - reach), x + reach), min(max(cell[1], y - reach), y + reach)))
            )

    def _reach(self) -> int:
        return self._books.rules.at_level(self._books.planned.level).reach if self._books else 1

    def _side(self) -> int:
        tool = self._tool
        return self._books.rules.buildings[tool].size if self._books and tool and tool != "prospect" else 1

    def _frame(self) -> None:
        if self._books:
            x, y = self._books.colony.area
            fitting = min(self.width(), self.height()) / (2 * self._reach() + 1.35)
            self.look_at(x + 0.5, y + 0.5, min(_LARGEST, int(fitting) // 2 * 2))

    def _describe(self, books: ColonyBooks, area: Area) -> str:
        if (old := building_at(books.rules, books.colony, area)) and not building_at(
            books.rules, books.planned, area
        ):
            return self.tr("{building}, to be demolished").format(building=building_name(old.kind))
        if building := building_at(books.rules, books.planned, area):
            name = levelled(building_name(building.kind), building.level)
            made = (
                ""
                if building.kind == "centre"
                else stores_text(yield_of(books.country, books.planned, building))
            )
            return self.tr("{building}: {stores} a turn").format(building=name, stores=made) if made else name
        if fault := square_fault(books.country, books.planned, area):
            return refusal(fault)
        ground, richness = (
            terrain_name(books.country.squares.terrain_at(area)),
            books.colony.richness_at(area),
        )
        if richness is None:
            return ground
        told = self.tr("{ground}, with gold of grade {n}") if richness else self.tr("{ground}, with no gold")
        return told.format(ground=ground, n=richness)

    def _paint_colony(self, painter: QPainter, camera: Camera) -> None:
        if not (books := self._books):
            return
        marks.paint_bounds(painter, camera, books)
        if self._chosen:
            side = books.rules.buildings[self._chosen.kind].size
            marks.paint_frame(painter, camera.rect(*self._chosen.area, side, side), palette.SELECTION)
        marks.paint_buildings(painter, camera, books, self._arms)
        marks.paint_assays(painter, camera, books)
        if (tool := self._tool) and tool != "prospect":
            squares = (square for area in books.sites(tool) for square in footprint(books.rules, tool, area))
            painter.fillPath(marks.region(camera, squares), palette.faded(palette.IVORY, 0.22))

    def _paint_sites(self, painter: QPainter, camera: Camera, books: ColonyBooks, tool: Tool) -> None:
        gathers, side = None if tool == "prospect" else books.rules.buildings[tool].gathers, self._side()
        for area, figure in books.sites(tool).items():
            middle, best = camera.rect(*area, side, side).center(), area in self.best
            if tool == "prospect":
                if figure:
                    marks.paint_plate(painter, middle, percent(figure), best=best)
            elif gathers:
                marks.paint_plate(painter, middle, signed(figure), commodity_icon(gathers), best=best)
            elif best:
                marks.paint_star(painter, middle)
            else:
                marks.paint_plate(painter, middle, "", "plus")

    def _paint_pointer(self, painter: QPainter, camera: Camera, beat: int) -> None:
        books, tool = self._books, self._tool
        if not (books and self.pointing):
            if books and tool:
                self._paint_sites(painter, camera, books, tool)
            return
        area, side = self.site(self.pointing), self._side()
        if not tool and (building := building_at(books.rules, books.planned, area)):
            area, side = building.area, books.rules.buildings[building.kind].size
        box, colour = camera.rect(*area, side, side), palette.GOLD_DARK
        if tool and area not in books.sites(tool):
            colour = palette.SELECTION
            painter.fillRect(box, palette.faded(colour, 0.25))
        elif tool == "prospect":
            searched = marks.region(camera, unprospected(books.country, books.planned, area))
            painter.fillPath(searched, palette.faded(palette.GOLD_LIGHT, 0.3))
        elif tool:
            paint_building(painter, box, tool, 1, self._arms)
        marks.paint_frame(painter, box, colour)
        if tool:
            self._paint_sites(painter, camera, books, tool)
        draw_callout(painter, box.center(), box.height() / 2, self.caption(), QRectF(self.rect()))
