"""A dragon's likeness against the night sky. Breed sets the colours and crest, stage the size and horns."""

from functools import cache
from string import Template
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.vocabulary import word
from dragons_client.scenarios.flagship.emblem import paint_ribbon
from dragons_client.theme import art, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from shared.games.talisman.rules import Breed, Stage

BREED_COLOURS: dict[Breed, QColor] = {
    "strong": QColor("#B02E1E"),
    "armoured": QColor("#2F8A5A"),
    "swift": QColor("#2F66C0"),
    "keen": QColor("#D0922C"),
    "stealthy": QColor("#66449C"),
}
"""Of a breed's hide, and of its eggs."""

_ACCENTS: dict[Breed, dict[str, str]] = {
    "strong": {"trim": "#F0B050", "eye": "#FFE25A", "sky": "#27457A", "dusk": "#A8705A"},
    "armoured": {"trim": "#D6D08E", "eye": "#FFB838", "sky": "#3A3F66", "dusk": "#B08058"},
    "swift": {"trim": "#C4ECFA", "eye": "#F4FBFF", "sky": "#4A3E72", "dusk": "#E09A6A"},
    "keen": {"trim": "#FFF0C0", "eye": "#7CF0B4", "sky": "#1C4A62", "dusk": "#4E8C88"},
    "stealthy": {"trim": "#C9A8F0", "eye": "#C8FF6A", "sky": "#1E2A4E", "dusk": "#56608E"},
}
_SIZES: dict[Stage, float] = {"young": 0.8, "adult": 0.94, "old": 1.0, "elder": 1.04}
_GREYING: dict[Stage, float] = {"young": 0, "adult": 0, "old": 0.12, "elder": 0.26}
_SUBJECT = QRectF(0, 0, 210, 130)
"""The part of the drawing that is always in the picture."""


class Portrait(QWidget):
    """Fills whatever shape it is given; about twice as wide as high suits it best."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setMinimumSize(96, 56)
        self._sitter: tuple[Breed, Stage, Arms, bool] | None = None
        self._picture = QPixmap()

    def show_dragon(self, breed: Breed, stage: Stage, arms: Arms, flagship: bool = False) -> None:
        if self._sitter != (breed, stage, arms, flagship):
            self._sitter = (breed, stage, arms, flagship)
            self._picture = QPixmap()
            name = self.tr("Portrait of a dragon: {breed}, {stage}")
            self.setAccessibleName(name.format(breed=word(breed), stage=word(stage)))
            self.setAccessibleDescription(self.tr("Flagship") if flagship else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(280, 122)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._sitter is None:
            return
        if self._picture.size() != self.size() * self.devicePixelRatioF():
            self._picture = self._painted(*self._sitter)
        QPainter(self).drawPixmap(0, 0, self._picture)

    def _painted(self, breed: Breed, stage: Stage, arms: Arms, flagship: bool) -> QPixmap:
        box = QRectF(self.rect())
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.black)
        painter = QPainter(picture)
        paint_likeness(painter, box, breed, stage)
        shield = min(44.0, box.height() * 0.28)
        paint_shield(painter, QRectF(shield / 5, shield / 4, shield, shield), arms)
        if flagship:
            paint_ribbon(painter, QPointF(shield * 1.3, shield / 4))
        painter.setPen(palette.GOLD_DARK)
        painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5))
        painter.end()
        return picture


def paint_likeness(painter: QPainter, box: QRectF, breed: Breed, stage: Stage) -> None:
    scale = min(box.width() / _SUBJECT.width(), box.height() / _SUBJECT.height())
    crop = QRectF(0, 0, box.width() / scale, box.height() / scale)
    crop.moveBottom(_SUBJECT.bottom())
    crop.moveLeft((_SUBJECT.width() - crop.width()) * 0.62)
    drawing = QSvgRenderer(QByteArray(_drawing(breed, stage)))
    drawing.setViewBox(crop)
    painter.save()
    painter.setClipRect(box)
    drawing.render(painter, box)
    painter.restore()


@cache
def _drawing(breed: Breed, stage: Stage) -> bytes:
    hide = palette.mix(BREED_COLOURS[breed], QColor("#8C8884"), _GREYING[stage])
    source = Template(art.svg_source("portrait/dragon")).substitute(
        _ACCENTS[breed],
        hide=hide.name(),
        light=palette.mix(hide.lighter(135), palette.GOLD_LIGHT, 0.15).name(),
        dark=hide.darker(210).name(),
        size=_SIZES[stage],
    )
    root = ElementTree.fromstring(source)
    for parent in list(root.iter()):
        parent[:] = [part for part in parent if {breed, stage} & set(part.get("class", breed).split())]
        parent.tag = parent.tag.rpartition("}")[2]
    return bytes(ElementTree.tostring(root))
