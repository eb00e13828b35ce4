"""The picture of the chamber: four hearths under their arches, each lit by its own fire."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.eggs import fire, stage
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.comfort import reduced_motion
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.palette import faded, gradient, mix
from shared.games.talisman.rules import Breed

MOONLIGHT = QColor("#B8CCF4")
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_NUMERALS = ("I", "II", "III", "IV")
_CRACK = ((-44, -226), (-29, -213), (-19, -228), (-4, -207), (9, -224), (21, -205), (33, -217), (52, -203))
_MARGIN = 8
_INSET = 14
"""Keeps the cards clear of the frame's corners."""
_FRAME_MS = 80
_SOFT = 1 / 3


@dataclass(frozen=True)
class Hearth:
    """A nest with an egg in it. ``cracked`` says that it hatches this month."""

    breed: Breed
    heat: int
    cracked: bool


class Vault(QWidget):
    """Keeps each of ``cards`` under its hearth, and ``notice`` across the top, where it moves nothing."""

    nest_clicked = Signal(int)

    def __init__(self, cards: Sequence[QWidget], notice: QWidget) -> None:
        super().__init__()
        self.setObjectName("vault")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._cards, self._notice = cards, notice
        for child in (*cards, notice):
            child.setParent(self)
        self._hearths: Sequence[Hearth | None] = [None] * len(cards)
        self._arms = Arms(0, 0)
        self._origin, self._scale = QPointF(), 1.0
        self._backdrop: QImage | None = None
        self._rooms: dict[str, QImage] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._flicker = QTimer(self, interval=_FRAME_MS)
        self._flicker.timeout.connect(self._update_fires)

    def show_hearths(self, hearths: Sequence[Hearth | None], arms: Arms) -> None:
        if (hearths, arms) != (self._hearths, self._arms):
            self._hearths, self._arms, self._backdrop = hearths, arms, None
            self.update()

    def hearth_rect(self, index: int) -> QRectF:
        """All that burns or can be clicked at a hearth."""
        box = QRectF(stage.HEARTHS[index] - 122, -335, 244, 315)
        return QRectF(self._origin + box.topLeft() * self._scale, box.size() * self._scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        card_height = max(card.sizeHint().height() for card in self._cards)
        floor = self.height() - card_height - _INSET - max(0, self.height() - 560) // 12
        widest = (self.width() + _MARGIN - 2 * _INSET) / (stage.BAY * len(self._cards))
        self._scale = max(0.1, min(widest, floor / stage.HEADROOM))
        self._origin, self._backdrop = QPointF(self.width() / 2, floor), None
        self._rooms.clear()
        width = min(round(stage.BAY * self._scale) - _MARGIN, 340)
        for card, x in zip(self._cards, stage.HEARTHS, strict=True):
            card.setGeometry(round(self._origin.x() + x * self._scale - width / 2), floor, width, card_height)
        self._notice.setGeometry(30, 3, self.width() - 60, 60)

    def showEvent(self, event: QShowEvent) -> None:
        self._flicker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._flicker.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self._hearths)):
            if event.button() == Qt.MouseButton.LeftButton and self.hearth_rect(index).contains(
                event.position()
            ):
                self.nest_clicked.emit(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        if any(room.devicePixelRatio() != self.devicePixelRatioF() for room in self._rooms.values()):
            self._rooms, self._backdrop = {}, None
        if self._backdrop is None:
            self._backdrop = self._painted_room()
        painter = QPainter(self)
        painter.drawImage(0, 0, self._backdrop)
        self._enter_stage(painter)
        for index, hearth in enumerate(self._hearths):
            if not event.region().intersects(self.hearth_rect(index).toAlignedRect()):
                continue
            painter.save()
            painter.translate(stage.HEARTHS[index], 0)
            if hearth is None:
                _paint_empty(painter)
            else:
                _paint_warming(painter, hearth, self._clock.elapsed() / 1000 + index * 3.7)
            painter.restore()

    def _update_fires(self) -> None:
        for index, hearth in enumerate(self._hearths):
            if hearth is not None and not reduced_motion():
                self.update(self.hearth_rect(index).toAlignedRect())

    def _enter_stage(self, painter: QPainter) -> None:
        painter.setRenderHints(_SMOOTH)
        painter.translate(self._origin)
        painter.scale(self._scale, self._scale)

    def _sheet(self, ratio: float) -> QImage:
        sheet = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        sheet.fill(0)
        return sheet

    def _fitted(self, name: str) -> QImage:
        """A picture of the room at this widget's size. Scaling it anew would make a slider drag."""
        if name not in self._rooms:
            self._rooms[name] = room = self._sheet(self.devicePixelRatioF())
            room.setDevicePixelRatio(self.devicePixelRatioF())
            room.fill(palette.WELL)
            with QPainter(room) as painter:
                self._enter_stage(painter)
                _paint_picture(painter, stage.ROOM, art.picture(name))
        return self._rooms[name].copy()

    def _firelight(self) -> tuple[QImage, QImage]:
        """How far each fire's light reaches, and the haze around it. Both are soft, and so kept small."""
        reached, haze = self._sheet(_SOFT), self._sheet(_SOFT)
        with QPainter(reached) as light, QPainter(haze) as air:
            for painter in (light, air):
                painter.scale(_SOFT, _SOFT)
                self._enter_stage(painter)
            for x, hearth in zip(stage.HEARTHS, self._hearths, strict=True):
                if hearth is not None:
                    heat = hearth.heat / 100
                    reach = 270 + 130 * heat
                    box = QRectF(x - reach, -160 - reach * 1.25, 2 * reach, 2.5 * reach)
                    fire.paint_glow(light, box, palette.WHITE, 0.7 + 0.9 * heat)
                    fire.paint_glow(air, QRectF(x - 190, -370, 380, 380), fire.ORANGE, 0.12 + 0.6 * heat**2)
                    fire.paint_glow(air, QRectF(x - 100, -66, 200, 80), fire.ORANGE, 0.25 + 0.4 * heat)
        return reached, haze

    def _painted_room(self) -> QImage:
        """The moonlit room, with the firelit one showing through around each fire."""
        room, lit = self._fitted("eggs/vault-moonlit.jpg"), self._fitted("eggs/vault-firelit.jpg")
        reached, haze = self._firelight()
        with QPainter(lit) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.drawImage(self.rect(), reached)
        with QPainter(room) as painter:
            painter.drawImage(0, 0, lit)
            painter.drawImage(self.rect(), haze)
            self._enter_stage(painter)
            for x in stage.HEARTHS[1:]:
                _paint_hanging(painter, x - stage.BAY / 2, self._arms)
            painter.setFont(fonts.font(fonts.SUBHEADING, fonts.BOLD))
            for x, numeral, hearth in zip(stage.HEARTHS, _NUMERALS, self._hearths, strict=True):
                painter.setPen(palette.GOLD_LIGHT if hearth else MOONLIGHT)
                painter.drawText(
                    QRectF(x - 20, stage.KEYSTONE - 14, 40, 28), Qt.AlignmentFlag.AlignCenter, numeral
                )
        return room


def _paint_picture(painter: QPainter, box: QRectF, picture: QPixmap) -> None:
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def _paint_hanging(painter: QPainter, x: float, arms: Arms) -> None:
    top = stage.KEYSTONE - 8
    cloth, hem = (
        QPolygonF(
            [QPointF(x + u * half, top + v) for u, v in ((-1, 0), (-1, side), (0, tip), (1, side), (1, 0))]
        )
        for half, side, tip in ((25, 84, 102), (20, 81, 96))
    )
    folds = (mix(arms.field, palette.WELL, shade) for shade in (0.55, 0.25, 0.45, 0.25, 0.35, 0.6))
    painter.setPen(palette.WELL)
    painter.setBrush(gradient(x - 25, 0, x + 25, 0, *folds))
    painter.drawPolygon(cloth)
    painter.setPen(QPen(faded(palette.GOLD, 0.8), 1.3))
    painter.drawPolyline(hem)
    art.paint_icon(painter, arms.emblem_art, QRectF(x - 17, top + 28, 34, 34), arms.charge)
    painter.setPen(palette.WELL)
    painter.setBrush(palette.gilding(top - 3, top + 3))
    painter.drawRoundedRect(QRectF(x - 33, top - 3, 66, 5), 2, 2)


def _paint_empty(painter: QPainter) -> None:
    fire.paint_grate(painter, None, 0)
    _paint_picture(painter, stage.NEST, art.picture("eggs/nest-back-cold.png"))
    box = stage.EGG.adjusted(7, 6, -7, -4)
    outline = QPainterPath(QPointF(0, box.top()))
    outline.cubicTo(box.right() * 0.8, box.top(), box.right() * 1.8, box.bottom(), 0, box.bottom())
    outline.cubicTo(box.left() * 1.8, box.bottom(), box.left() * 0.8, box.top(), 0, box.top())
    painter.fillPath(outline, faded(MOONLIGHT, 0.07))
    painter.strokePath(outline, QPen(faded(MOONLIGHT, 0.6), 1.7, Qt.PenStyle.DashLine))
    art.paint_icon(painter, "plus", QRectF(-19, box.center().y() - 14, 38, 38), faded(MOONLIGHT, 0.75))
    _paint_picture(painter, stage.NEST, art.picture("eggs/nest-front-cold.png"))


def _paint_warming(painter: QPainter, hearth: Hearth, time: float) -> None:
    heat = hearth.heat / 100
    fire.paint_grate(painter, heat, time)
    _paint_picture(painter, stage.NEST, art.picture("eggs/nest-back-warm.png"))
    fire.paint_blaze(painter, heat, time)
    _paint_picture(painter, stage.EGG, _heated_egg(hearth.breed, hearth.heat))
    if hearth.cracked:
        for colour, width in ((faded(fire.ORANGE, 0.45), 9), (palette.WELL, 4.5), (fire.WHITE_HOT, 2.2)):
            painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(*point) for point in _CRACK])
    _paint_picture(painter, stage.NEST, art.picture("eggs/nest-front-warm.png"))
    fire.paint_glow(painter, QRectF(-118, stage.NEST_BED - 56, 236, 100), fire.ORANGE, 0.08 + 0.3 * heat)
    fire.paint_sparks(painter, heat, time)


@lru_cache(maxsize=8)
def _heated_egg(breed: Breed, heat: int) -> QPixmap:
    """The fire climbs the shell with the heat, but leaves the crown in the breed's colour."""
    egg, glowing = (art.picture(f"eggs/{breed}{state}.png").copy() for state in ("", "-hot"))
    reach = egg.height() * (0.66 - 0.0062 * heat)
    with QPainter(glowing) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        fade = gradient(0, reach, 0, reach + egg.height() * 0.3, faded(palette.WHITE, 0), palette.WHITE)
        painter.fillRect(glowing.rect(), fade)
    with QPainter(egg) as painter:
        painter.drawPixmap(0, 0, glowing)
    return egg
