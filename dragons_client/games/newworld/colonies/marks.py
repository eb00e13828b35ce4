"""What is drawn on a colony's land: its bounds, its buildings, its gold, and the plates that give yields."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.drawing.buildings import paint_building
from dragons_client.mapview.camera import Camera
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import round_pen
from shared.games.newworld.colonies.colony import Prospect, Recruit
from shared.games.newworld.colonies.sites import building_at, square_fault
from shared.grid.geometry import Area


def region(camera: Camera, squares: Iterable[Area]) -> QPainterPath:
    path = QPainterPath()
    for square in dict.fromkeys(squares):
        path.addRect(QRectF(*square, 1, 1))
    origin = camera.point(0, 0)
    return QTransform(camera.cell, 0, 0, camera.cell, origin.x(), origin.y()).map(path.simplified())


def paint_bounds(painter: QPainter, camera: Camera, books: ColonyBooks) -> None:
    """Land that the colony cannot use lies in shadow."""
    country, colony = books.country, books.planned
    near = country.squares.around(colony.area, books.rules.widest_reach)
    own = region(camera, (area for area in near if not square_fault(country, colony, area)))
    beyond = QPainterPath(own)
    beyond.addRect(QRectF(-9, -9, camera.width + 18, camera.height + 18))
    painter.fillPath(beyond, palette.faded(palette.TABLE, 0.3))
    painter.strokePath(own, round_pen(palette.faded(palette.INK, 0.55), 4))
    dashes = round_pen(palette.GOLD_LIGHT, 1.8)
    dashes.setDashPattern([4, 4])
    painter.strokePath(own, dashes)


def paint_assays(painter: QPainter, camera: Camera, books: ColonyBooks) -> None:
    """A coin for each grade of gold, a small cross for none, and a glass where prospectors are to go."""
    side = camera.cell * 0.3
    for assay in books.colony.prospected:
        if building_at(books.rules, books.planned, assay.area):
            continue
        box = camera.rect(*assay.area)
        for coin in range(assay.richness):
            left = box.center().x() + (coin - assay.richness / 2) * side * 0.8
            art.paint_icon(painter, "coin", QRectF(left, box.bottom() - side - 4, side, side))
        if not assay.richness:
            art.paint_icon(
                painter,
                "cross",
                QRectF(box.left() + 5, box.top() + 5, 10, 10),
                palette.faded(palette.INK, 0.55),
            )
    for job in books.orders.queue:
        if isinstance(job, Prospect):
            paint_plate(painter, camera.middle(job.area), "", "search")


def paint_buildings(painter: QPainter, camera: Camera, books: ColonyBooks, arms: Arms) -> None:
    standing, planned = books.colony.buildings, books.planned.buildings
    kept = [(each.kind, each.area) for each in planned]
    doomed = [each for each in standing if (each.kind, each.area) not in kept]
    boxes = {
        each: camera.rect(*each.area, *[books.rules.buildings[each.kind].size] * 2)
        for each in (*doomed, *planned)
    }
    for building in sorted(boxes, key=lambda each: boxes[each].bottom()):
        painter.setOpacity(0.45 if building in doomed else 1)
        paint_building(
            painter, boxes[building], building.kind, building.level, arms, scaffolded=building not in standing
        )
    painter.setOpacity(1)
    for building, box in boxes.items():
        if building in doomed:
            art.paint_icon(
                painter, "cross", QRectF(box.center() - QPointF(16, 16), QSizeF(32, 32)), palette.SELECTION
            )
            continue
        painter.setPen(round_pen(palette.INK, 1))
        painter.setBrush(palette.GOLD_LIGHT)
        for pip in range(building.level if building.level > 1 else 0):
            painter.drawEllipse(
                QPointF(box.center().x() + (pip - (building.level - 1) / 2) * 8, box.bottom() - 4), 3, 3
            )
        recruits = [
            job
            for job in books.orders.queue
            if isinstance(job, Recruit) and box.contains(camera.middle(job.area))
        ]
        if recruits:
            paint_plate(painter, box.topRight() + QPointF(-18, 12), str(len(recruits)), recruits[0].unit)


def paint_plate(painter: QPainter, middle: QPointF, text: str, icon: str = "", *, best: bool = False) -> None:
    """The best are gold, and starred."""
    painter.setFont(fonts.font(fonts.LABEL, fonts.BOLD))
    room = 18 if icon else 0
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + room + (12 if text else 6), 23)
    box.moveCenter(middle)
    painter.setPen(round_pen(palette.INK if best else palette.EDGE, 1.2))
    painter.setBrush(
        palette.gilding(box.top(), box.bottom()) if best else palette.faded(palette.PANEL_BOTTOM, 0.85)
    )
    painter.drawRoundedRect(box, 6, 6)
    if icon:
        art.paint_icon(painter, icon, QRectF(box.left() + 3.5, box.top() + 3, 17, 17))
    painter.setPen(palette.INK if best else palette.IVORY)
    painter.drawText(box.adjusted(room, 1, 0, 0), Qt.AlignmentFlag.AlignCenter, text)
    if best:
        paint_star(painter, QPointF(middle.x(), box.top() - 8))


def paint_star(painter: QPainter, middle: QPointF) -> None:
    painter.setPen(round_pen(palette.GOLD_LIGHT, 1.2))
    painter.setBrush(palette.BANNER)
    painter.drawEllipse(middle, 10, 10)
    art.paint_icon(painter, "star", QRectF(middle.x() - 7.5, middle.y() - 8, 15, 15))


def paint_frame(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((palette.IVORY, 4.5), (colour, 2.5)):
        painter.setPen(round_pen(ink, width))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
