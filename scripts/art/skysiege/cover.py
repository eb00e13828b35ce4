"""The picture by which Sky Siege is chosen: fire meets ice before the sun, between two roosts."""

from cmath import rect
from math import radians
from random import Random

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.skysiege.sky.baking import paste
from dragons_client.games.skysiege.sky.buildings import site_picture
from dragons_client.games.skysiege.sky.sun import corona, disc
from shared.games.skysiege.names import BreedName, SiteKind

from ..cover import HEIGHT, WIDTH
from ..pixels import noise, rgb, smoothstep, to_image
from . import pen
from .dragons import GLIDE, figure
from .shots import shot

_SUN = 440 + 150j
_DUSK = ("#ffc66e", "#e2703a", "#8c3050", "#45245a", "#221c4c", "#14163a")
_SITES: tuple[tuple[SiteKind, int, complex, int], ...] = (
    ("roost", 0, 112 + 112j, 190),
    ("roost", 1, 772 + 108j, 170),
    ("village", 1, 510 + 420j, 100),
    ("tower", 0, 250 + 52j, 64),
    ("tower", 1, 646 + 50j, 60),
)
_DRAGONS: tuple[tuple[BreedName, int, complex, int, int], ...] = (
    ("gale", 0, 370 + 415j, 120, -30),
    ("basalt", 1, 812 + 245j, 120, 170),
    ("ember", 0, 176 + 338j, 360, -16),
    ("rime", 1, 700 + 345j, 330, 197),
)


def bake_siege() -> QImage:
    image = _dusk().convertToFormat(QImage.Format.Format_RGB32)
    dice = Random(3)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for _ in range(90):
            star = complex(dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT))
            pen.glow(painter, star, dice.uniform(1.5, 4), "#ffe9c0")
        for orbit in (215, 332, 450):
            pen.stroke(painter, pen.disc(_SUN, orbit), "#50f8e3a0", 1.5)
        for part in (corona, disc):
            paste(painter, part(0.98), _SUN)
        for kind, team, place, size in _SITES:
            _put(painter, site_picture(kind, team, size).toImage(), place)
        for step in range(6):
            flame = shot("flame", step, 70 + 18 * step)
            _put(painter, flame, 322 + 300j + rect(step * 21, radians(4)), 4)
        for place, heading in ((545 + 300j, 190), (530 + 334j, 172), (555 + 268j, 210)):
            _put(painter, shot("icicle", 0, 110), place, heading)
        for breed, team, place, size, heading in _DRAGONS:
            _put(painter, figure(breed, team, GLIDE, size, heading), place)
    return image


def _dusk() -> QImage:
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    clouds = sum(noise(HEIGHT, WIDTH, cell * 3, cell, cell) * cell / 70 for cell in (60, 26, 11))
    far = np.hypot(x - _SUN.real, y - _SUN.imag) / 520 - 0.1 * smoothstep(0, 0.6, np.asarray(clouds))
    bands = np.array([rgb(each) for each in _DUSK]).T
    return to_image(np.stack([np.interp(far, np.linspace(0.1, 1, 6), band) for band in bands], axis=-1))


def _put(painter: QPainter, picture: QImage, centre: complex, heading: float = 0) -> None:
    painter.save()
    painter.translate(pen.at(centre))
    painter.rotate(heading)
    painter.drawImage(QPointF(-picture.width() / 2, -picture.height() / 2), picture)
    painter.restore()
