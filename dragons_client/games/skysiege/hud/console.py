"""The plate at the foot of the sky: the dragon's health, breath and attacks, and the player's gold."""

from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from dragons_client.games.skysiege.figures.dragons import portrait
from dragons_client.games.skysiege.hud.easel import Easel, paint_picture
from dragons_client.games.skysiege.keys import key_name
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.vocabulary import weapon_name
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import decimal
from dragons_client.theme.writing import CENTRE, write
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.formulas import most_breath
from shared.games.skysiege.names import BreedName
from shared.games.skysiege.rules import Weapon
from shared.games.skysiege.view import Own

_WIDTH, _HEIGHT = 600, 86
_BARS_LEFT, _BARS_TOP, _BAR_WIDTH, _BAR_HEIGHT, _PITCH = 118, 12, 220, 15, 23
_ICONS = ("heart", "flame", "coin")
_DIALS_LEFT, _DIAL_WIDTH = 416, 86
_DIAL_STEPS = 16
_LOW_HEALTH = 0.3
_DRAIN = 0.012
"""The share of the bar by which the pale trail of a wound shrinks in a tick."""


@dataclass(frozen=True)
class Fill:
    KEPT: ClassVar[int] = 12
    colour: int
    width: int
    height: int
    share: float = 1

    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_bar(painter, box, self.share, QColor(self.colour))


@dataclass(frozen=True)
class Reading:
    KEPT: ClassVar[int] = 400
    text: str
    colour: int
    type_size: int = fonts.BODY

    def size(self) -> QSizeF:
        return QSizeF(48, 22)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        write(painter, box, self.text, fonts.font(self.type_size, fonts.BOLD), QColor(self.colour))


@dataclass(frozen=True)
class Dial:
    """An attack: its ring closes as it reloads, and as its breath returns."""

    KEPT: ClassVar[int] = 48
    icon: str
    name: str
    key: str
    steps: int
    is_winded: bool

    @property
    def is_ready(self) -> bool:
        return self.steps == _DIAL_STEPS

    def size(self) -> QSizeF:
        return QSizeF(_DIAL_WIDTH, _HEIGHT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ring = QRectF(box.center().x() - 20, 8, 40, 40)
        painter.setPen(QPen(palette.EDGE.darker(150), 3.5))
        painter.setBrush(palette.BANNER if self.is_ready else palette.WELL)
        painter.drawEllipse(ring)
        colour = palette.MANA if self.is_winded else palette.GOLD_LIGHT
        painter.setPen(QPen(colour, 3.5, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(ring, 90 * 16, -360 * 16 * self.steps // _DIAL_STEPS)
        painter.setOpacity(1 if self.is_ready else 0.4)
        art.paint_icon(painter, self.icon, ring.adjusted(8, 8, -8, -8))
        painter.setOpacity(1)
        ink = palette.TEXT if self.is_ready else palette.DIM
        write(painter, QRectF(0, 50, box.width(), 16), self.name, fonts.font(14, fonts.BOLD), ink, CENTRE)
        key = QRectF(0, 65, box.width(), 15)
        write(painter, key, self.key, fonts.font(fonts.SMALL), palette.GOLD, CENTRE)


@dataclass(frozen=True)
class _Backing:
    KEPT: ClassVar[int] = 3
    breed: BreedName
    team: int
    is_flying: bool

    def size(self) -> QSizeF:
        return QSizeF(_WIDTH, _HEIGHT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_panel(painter, box, ornate=True)
        for row, icon in enumerate(_ICONS):
            track = QRectF(_BARS_LEFT, _BARS_TOP + row * _PITCH, _BAR_WIDTH, _BAR_HEIGHT)
            paint_bar(painter, track, 0, palette.WELL)
            art.paint_icon(painter, icon, QRectF(track.left() - 25, track.top() - 2, 19, 19))
        painter.setOpacity(1 if self.is_flying else 0.4)
        paint_picture(
            painter, QRectF(14, 6, 74, 74), portrait(self.breed, self.team, device_pixels(painter, 74))
        )


class Console:
    def __init__(self) -> None:
        self._trail, self._tick = 0.0, 0.0
        self.dials: list[Dial] = []
        self.covered = QRectF()
        """In pixels, as last painted."""

    def paint(self, easel: Easel, scene: Scene, own: Own) -> float:
        """Gives its top."""
        rules, dragon, flight = scene.setting.rules, scene.own, own.flight
        breed = dragon.breed if dragon else own.next_breed
        backing = _Backing(breed, scene.team or 0, dragon is not None)
        box = easel.put(backing, easel.width / 2, easel.height - 8, 0.5, 1)
        self.covered = QRectF(box.topLeft() * easel.zoom, box.size() * easel.zoom)
        health = dragon.health / dragon.most_health if dragon else 0
        self._trail = max(health, self._trail - _DRAIN * abs(scene.tick - self._tick))
        self._tick = scene.tick
        if self._trail > health:
            _meter(easel, box, 0, self._trail, palette.IVORY)
        if dragon and flight:
            ink = palette.WARNING if health < _LOW_HEALTH else palette.TEXT
            _meter(easel, box, 0, health, palette.HEALTH, Reading(str(dragon.health), ink.rgb()))
            breath = flight.breath / most_breath(rules, flight.breed, flight.relics)
            _meter(easel, box, 1, breath, palette.MANA, Reading(str(int(flight.breath)), palette.TEXT.rgb()))
        gold = Reading(str(int(own.gold)), palette.GOLD_LIGHT.rgb())
        _meter(easel, box, 2, own.gold / own.purse, palette.GOLD, gold)
        if own.gold < min(own.purse, 1000):
            growth = Reading("+" + decimal(round(own.growth, 1)), palette.GOOD.rgb(), fonts.SMALL)
            easel.put(growth, box.left() + _BARS_LEFT + _BAR_WIDTH + 40, box.top() + _BARS_TOP + 43)
        for place, dial in enumerate(self.dials):
            easel.put(dial, box.left() + _DIALS_LEFT + place * _DIAL_WIDTH, box.top())
        return box.top()


def dials(scene: Scene, own: Own) -> list[Dial]:
    rules, flight = scene.setting.rules, own.flight
    breed = rules.breeds[flight.breed if flight else own.next_breed]
    found = []
    for icon, action, name in (("flame", "main", breed.main), ("star", "special", breed.special)):
        weapon, steps, is_winded = rules.weapons[name], 0, False
        if flight:
            is_winded = flight.breath < weapon.breath
            steps = _steps(weapon, flight.main_in if action == "main" else flight.special_in, flight.breath)
        found.append(Dial(icon, weapon_name(name), key_name(action), steps, is_winded))
    return found


def _steps(weapon: Weapon, wait: int, breath: float) -> int:
    """A reload too short to see would only flicker."""
    waiting = wait / ticks(weapon.reload) if weapon.reload >= 0.3 else 0
    lacking = 1 - breath / weapon.breath if breath < weapon.breath else 0
    return _DIAL_STEPS - ceil(_DIAL_STEPS * max(waiting, lacking))


def _meter(
    easel: Easel, box: QRectF, row: int, share: float, colour: QColor, reading: Reading | None = None
) -> None:
    left, top = box.left() + _BARS_LEFT, box.top() + _BARS_TOP + row * _PITCH
    easel.put(Fill(colour.rgb(), _BAR_WIDTH, _BAR_HEIGHT), left, top, share=share)
    if reading:
        easel.put(reading, left + _BAR_WIDTH + 8, top - 3)
