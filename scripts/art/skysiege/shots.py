"""Each weapon's shot, flying along the real axis. Its head is at 0, and a cell reaches 50 each way."""

from cmath import rect
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import tau
from random import Random

from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.games.skysiege.figures.shots import FLICKERS
from dragons_client.theme.palette import faded, gradient
from shared.games.skysiege.names import WEAPONS, WeaponName

from .pen import (
    INK,
    aura,
    blend,
    curve,
    disc,
    drawn,
    fill,
    glow,
    mirrored,
    polygon,
    radial,
    sheet,
    stroke,
    thorn,
)

_FIRE = ("#d8280c", "#ff7a14", "#ffc83c", "#fffbe0")
_STARLIGHT = ("#7a2ce0", "#d070ff", "#ffe9a0", "#ffffff")
_ICE = ("#ffffff", "#a8ecff", "#4a9be0")
_AMETHYST = ("#fbe9ff", "#d59bff", "#8040c8")


def bake_shots() -> QImage:
    return sheet([shot(weapon, flicker) for weapon in WEAPONS for flicker in range(FLICKERS)])


def bake_rims() -> QImage:
    """What shows whose a shot is, once tinted."""
    return sheet([aura(shot(weapon, 0), "#ffffff", 9, 5) for weapon in WEAPONS])


def shot(weapon: WeaponName, flicker: int, pixels: int = 128) -> QImage:
    return drawn(lambda painter: _SHOTS[weapon](painter, Random(flicker)), pixels, 50)


def _tail(painter: QPainter, colour: str, width: float, length: float = 48) -> None:
    fading = gradient(0, 0, -length, 0, QColor(colour), faded(QColor(colour), 0.1))
    fill(painter, thorn(0, -length, width), fading)


def _fire(colours: tuple[str, ...], head: float, girth: float, painter: QPainter, dice: Random) -> None:
    for layer, colour in enumerate(colours):
        size = 1 - layer * 0.21
        for across in (-1, 1, -0.5, 0.5, 0):
            root = complex(head - abs(across) * 4, across * girth * size * 0.55)
            length = (head + 46) * size * dice.uniform(0.75, 1) * (1 - abs(across) * 0.3)
            tip = root - length + across * girth * size * 0.3j
            fill(painter, thorn(root, tip, girth * size * 0.42, dice.uniform(-0.12, 0.12)), colour)
        fill(painter, disc(head - 1, girth * size * 0.9), colour)
    for _ in range(4):
        fill(painter, disc(complex(dice.uniform(-44, -15), dice.uniform(-1.3, 1.3) * girth), 1.1), colours[2])


def _flame(painter: QPainter, dice: Random) -> None:
    """Pointed at both ends, so that a row of them is one stream."""
    for layer, colour in enumerate(_FIRE):
        size = 1 - layer * 0.22
        for _ in range(7):
            root = complex(dice.uniform(-8, 10), dice.uniform(-14, 14) * size)
            for way in (-38, 34):
                tip = root + way * size**0.5 * dice.uniform(0.6, 1) + root.imag * (0.6j if way > 0 else -0.3j)
                fill(painter, thorn(root - way / 30, tip, 7.5 * size, dice.uniform(-0.2, 0.2)), colour)


def _comet(painter: QPainter, dice: Random) -> None:
    _fire(_STARLIGHT, 0, 9, painter, dice)
    turn = dice.random()
    star = polygon([rect(6 if n % 2 else 16, turn + n * tau / 10) for n in range(10)])
    fill(painter, star, radial(0, 16, "#ffffff", "#ffe9a0", "#f0b030"), 0.8)


def _spark(painter: QPainter, dice: Random) -> None:
    zigzag = [complex(14 - 10 * n, (-1) ** n * dice.uniform(2, 8) * (n > 0)) for n in range(7)]
    fork = [zigzag[2], zigzag[2] - 7 + 8j, zigzag[2] - 13 + 6j, zigzag[2] - 20 + 12j]
    for colour, width in (("#30f0d0", 4.6), ("#ffffff", 2)):
        stroke(painter, polygon(zigzag, closed=False), colour, width)
        stroke(painter, polygon(fork, closed=False), colour, width / 2)
    glow(painter, 12, 11, "#e0fff8")


def _gust(painter: QPainter, dice: Random) -> None:
    for back, size in ((0, 1.0), (-13, 0.75), (-24, 0.5)):
        arc = [back + size * point for point in (-8 + 26j, -8 + 26j, 22, -8 - 26j, -8 - 26j, 12)]
        fill(painter, curve(arc), faded(QColor("#dcfff4"), size * 0.9))
    for side in (-1, 1):
        centre = complex(dice.uniform(-24, -18), side * 19)
        curl = [centre + rect(10 - n, side * (0.4 + n)) for n in range(9)]
        stroke(painter, curve(curl, closed=False), "#a8f0e0", 1.5)


def _venom(painter: QPainter, dice: Random) -> None:
    slime = ("#f6ffb0", "#9be02a", "#2f8a1c")
    for n in range(4):
        drop = complex(-22 - 7 * n, dice.uniform(-6, 6))
        fill(painter, disc(drop, 4.4 - n * 0.8), radial(drop, 5, *slime), 0.7)
    fill(painter, curve(mirrored([14 + 5j, 4 + 14j, -10 + 5j, -26 + 1j])), radial(3 - 3j, 17, *slime), 1.2)
    fill(painter, disc(-4 + 3j, 2.6), "#8a38b0")
    fill(painter, disc(5 - 4j, 2.4), "#ffffff")


def draw_web(painter: QPainter, colour: str, radius: float, turn: float = 0) -> None:
    spokes = [rect(radius, turn + n * tau / 8) for n in range(9)]
    for paint, width in ((faded(QColor(INK), 0.6), 2.4), (QColor(colour), 1.2)):
        for one, other in pairwise(spokes):
            stroke(painter, polygon([0, one * 1.1], closed=False), paint, width)
            for share in (0.35, 0.65, 0.95):
                thread = [one * share, (one + other) * share * 0.38, other * share]
                stroke(painter, curve(thread, closed=False), paint, width)


def _net(painter: QPainter, dice: Random) -> None:
    painter.rotate(dice.uniform(40, 50))
    for paint, width in ((INK, 3), ("#e6c88a", 1.6)):
        for n in range(-2, 3):
            for way in (1, 1j):
                rope = [way * point for point in (n * 10 - 20j, n * 7, n * 10 + 20j)]
                stroke(painter, curve(rope, closed=False), paint, width)
    for corner in mirrored([20 + 20j, -20 + 20j]):
        fill(painter, disc(corner, 4), radial(corner, 5, "#e0e0ea", "#50505e"), 1)


def _crystal(painter: QPainter, colours: tuple[str, ...], root: complex, tip: complex, width: float) -> None:
    waist, side = root + (tip - root) * 0.35, (tip - root) / abs(tip - root) * 1j * width
    fill(painter, polygon([root, waist + side, tip, waist - side]), colours[1], 1)
    fill(painter, polygon([root, waist + side * 0.85, tip]), colours[2])
    fill(painter, polygon([waist, waist - side * 0.85, tip]), colours[0])


def _icicle(length: float, painter: QPainter, dice: Random) -> None:
    _tail(painter, "#c8f4ff", 4)
    if length > 20:
        for side in (-1, 1):
            _crystal(painter, _ICE, -8, complex(-30, side * dice.uniform(8, 10)), 2.5)
    _crystal(painter, _ICE, -length, length, 5.5)


def _cluster(colours: tuple[str, ...], spikes: int, painter: QPainter, dice: Random) -> None:
    _tail(painter, colours[1], 8)
    turn = dice.random()
    for n in range(spikes):
        _crystal(painter, colours, 0, rect(20, turn + n * tau / spikes), 30 / spikes)
    glow(painter, 0, 9, "#ffffff")


def draw_stone(
    painter: QPainter, centre: complex, radius: float, dice: Random, seam: str = "#ff8a24"
) -> None:
    corners = [centre + rect(radius * dice.uniform(0.85, 1.1), n * tau / 7) for n in range(7)]
    fill(
        painter,
        polygon(corners),
        radial(centre - radius * 0.4j, radius * 1.4, "#c0b0a8", "#6f6268", "#302830"),
    )
    for corner in corners[::2]:
        crack = [corner, (centre + corner) / 2 + radius * 0.15, centre + radius * 0.2j]
        stroke(painter, polygon(crack, closed=False), seam, radius / 10)
    stroke(painter, polygon(corners), INK, radius / 10)


def _boulder(painter: QPainter, dice: Random) -> None:
    _tail(painter, "#e06a30", 13)
    for n in range(3):
        draw_stone(painter, complex(-24 - 8 * n, dice.uniform(-9, 9)), 4 - n, dice)
    draw_stone(painter, 0, 18, Random(1))


def _quake(painter: QPainter, dice: Random) -> None:
    wave = [-6 + 30j, -6 + 30j, 24, -6 - 30j, -6 - 30j, -22]
    fill(
        painter,
        curve(wave),
        gradient(-16, 0, 14, 0, QColor(0, 0, 0, 0), QColor("#b8642c"), QColor("#ffe0a0")),
    )
    for n in range(-2, 3):
        draw_stone(painter, complex(dice.uniform(-14, 2) - abs(n) * 3, n * 10), dice.uniform(3, 5.5), dice)


def _ray(painter: QPainter, dice: Random) -> None:
    for colour, width in (("#ffc83c", 4.4), ("#ffffff", 2)):
        fill(painter, thorn(13, -49, width), colour)
        fill(painter, thorn(12, 40, width), colour)
    glow(painter, 14, 13, "#fff6c8")
    for side in (-1j, 1j):
        fill(painter, thorn(14, 14 + side * dice.uniform(10, 16), 1.3), "#ffffff")


def _arrow(length: float, barb: float, feather: str, painter: QPainter, dice: Random) -> None:
    _tail(painter, "#fff0d0", 2.5, dice.uniform(44, 49))
    shaft = polygon([-length, length - barb], closed=False)
    stroke(painter, shaft, INK, 4.4)
    stroke(painter, shaft, "#e6c080", 2.6)
    fill(painter, polygon([z - length for z in mirrored([12, 3 + 6j, -5 + 6j, 0])]), feather, 0.9)
    _crystal(painter, ("#ffffff", "#d0d8e8", "#7c86a0"), length - barb * 2.6, length + 4, barb)


def _flak(painter: QPainter, dice: Random) -> None:
    for n in range(6):
        pellet = rect(dice.uniform(7, 17), n * tau / 6)
        fill(painter, thorn(pellet, pellet - 22, 2), faded(QColor("#ffd98a"), 0.6))
        fill(painter, disc(pellet, 3), radial(pellet, 3.5, "#ffffff", "#ffc85a"), 0.6)


def _mortar(painter: QPainter, dice: Random) -> None:
    _fire(tuple(blend(each, "#803020", 0.2) for each in _FIRE), -8, 9, painter, dice)
    for n in range(8):
        fill(painter, thorn(0, rect(21, n * tau / 8), 5), "#d9ae55", 1)
    fill(painter, disc(0, 15), radial(4 - 5j, 20, "#b8bcd0", "#3c3c50", "#16141e"), 1.4)


_SHOTS: dict[WeaponName, Callable[[QPainter, Random], None]] = {
    "spark": _spark,
    "gust": _gust,
    "flame": _flame,
    "fireball": partial(_fire, _FIRE, 2, 16),
    "venom": _venom,
    "web": lambda painter, dice: draw_web(painter, "#e4ffc0", 30, dice.random()),
    "icicle": partial(_icicle, 28),
    "hail": partial(_cluster, _ICE, 6),
    "splinter": partial(_icicle, 15),
    "boulder": _boulder,
    "quake": _quake,
    "ray": _ray,
    "comet": _comet,
    "bolt": partial(_arrow, 24, 7, "#d8503c"),
    "net": _net,
    "flak": _flak,
    "lance": partial(_arrow, 39, 5, "#f8e3a0"),
    "shard": partial(_cluster, _AMETHYST, 4),
    "mortar": _mortar,
    "dart": partial(_arrow, 20, 4.5, "#fff6dc"),
    "far_dart": partial(_arrow, 30, 4, "#9fd8ff"),
    "quick_dart": partial(_arrow, 16, 4, "#a9db8a"),
    "weak_dart": partial(_arrow, 14, 3, "#a09080"),
}
