"""Dragons from above: a sheet of poses for each breed and team, and a portrait."""

from cmath import phase, rect
from functools import partial
from math import cos, degrees, sin, tau

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter

from dragons_client.games.skysiege.figures.dragons import BEATS
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.theme.palette import faded, gradient
from shared.games.skysiege.names import BreedName

from .breeds import BUILDS, Build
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
from .wings import draw_wing, posed

Pose = tuple[float, float, float]
"""The wings' spread and sweep, and how far the tail has come in its swing."""

GLIDE: Pose = (0.96, -0.04, 0.1)
_FLARE: Pose = (0.92, 0.27, 0.6)
_REACH = 140
_NECK, _TAIL = 66, -110
_WIDTHS = (
    (_TAIL, 1.3),
    (-70, 3.4),
    (-42, 7),
    (-26, 11.5),
    (-10, 11),
    (14, 14),
    (28, 11),
    (42, 6.6),
    (_NECK, 5.6),
)
_SKULL = (29 + 0.5j, 24 + 4.8j, 19 + 4.8j, 14 + 6j, 7 + 9.5j, -2 + 11j, -9 + 6j, -11 + 1j)


def bake_poses(breed: BreedName, team: int) -> QImage:
    turns = [n / BEATS for n in range(BEATS)]
    beats = [(0.79 + 0.21 * cos(tau * turn), -0.08 - 0.17 * sin(tau * turn), turn) for turn in turns]
    return sheet([figure(breed, team, pose, 192) for pose in (*beats, GLIDE, _FLARE)])


def bake_portrait(breed: BreedName, team: int) -> QImage:
    return figure(breed, team, (1, 0.03, 0.2), 384, heading=-58)


def figure(breed: BreedName, team: int, pose: Pose, pixels: int, heading: float = 0) -> QImage:
    dragon = drawn(partial(_draw, BUILDS[breed], team, pose, heading), pixels, _REACH)
    image = aura(dragon, TEAM_LIGHTS[team], max(3, pixels // 45), 2)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, dragon)
    # Opacity is stored without loss, so fewer levels of it make far smaller files.
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    opacity = np.frombuffer(image.bits(), np.uint8)[3::4]
    opacity[:] = np.round(opacity / 17) * 17
    return image


def _draw(build: Build, team: int, pose: Pose, heading: float, painter: QPainter) -> None:
    spread, sweep, swing = pose
    painter.rotate(heading)

    def spine(x: float) -> complex:
        return complex(x, build.sway * 10 * (min(0, x - 5) / 100) ** 2 * sin(x / 21 + tau * swing))

    for _ in range(2):
        _leg(painter, build)
        for wing in build.wings:
            draw_wing(painter, build, posed(wing, spread, sweep), team)
        painter.scale(1, -1)
    end = spine(_TAIL)
    onward = rect(1, phase(spine(_TAIL + 4) - end))
    for tip, width in build.tail:
        blade = thorn(end + onward * 3, end + onward * tip * 0.9, width)
        fill(painter, blade, radial(end, 22, build.dark, build.hide, build.horn), 1.5)
    _body(painter, build, [spine(x) for x in range(_TAIL, _NECK + 1, 4)])
    if build.plated:
        fill(painter, disc(end - 2, 9.5), radial(end, 12, build.light, build.hide, build.dark), 1.8)
    painter.translate(_NECK + 4, 0)
    painter.scale(build.head * 1.12, build.head * 1.12)
    _head(painter, build)


def _leg(painter: QPainter, build: Build) -> None:
    hip = complex(-26, 7 * build.girth)
    foot = hip - 25 + 10j
    for toe in (-11 - 3j, -11 + 3j, -7 + 8j):
        fill(painter, thorn(foot, foot + toe, 2), build.horn, 1)
    leg = curve(
        [hip + 10 - 4j, hip + 2 + 17j, hip - 13 + 11j, foot + 4j, foot - 4j, hip - 14 + 3j, hip - 10 - 4j]
    )
    fill(painter, leg, radial(hip - 4 + 6j, 26, build.light, build.hide, build.hide, build.dark), 1.6)


def _body(painter: QPainter, build: Build, spine: list[complex]) -> None:
    places, widths = zip(*_WIDTHS, strict=True)
    ways = [way / abs(way) for way in np.gradient(np.array(spine)).tolist()]
    ribs = [
        (place, way, float(np.interp(place.real, places, widths)) * build.girth)
        for place, way in zip(spine, ways, strict=True)
    ]

    def flank(share: float) -> list[complex]:
        return [place + way * 1j * width * share for place, way, width in ribs]

    for place, way, width in ribs[3:19:3]:
        for side in (1j, -1j):
            barb = thorn(place + way * side * width * 0.6, place + way * (side * (width + 4.5) - 7), 2.4)
            fill(painter, barb, build.horn, 1)
    stroke(painter, curve(flank(1) + flank(-1)[::-1]), INK, 4)
    for step in range(8):
        share = 1 - step / 8
        colour = (
            blend(build.dark, build.hide, step / 3)
            if step < 4
            else blend(build.hide, build.light, step / 4 - 0.9)
        )
        fill(painter, curve(flank(share) + flank(-share)[::-1]), colour)
    if build.plated:
        _plates(painter, build, ribs)
        return
    for row, (place, way, width) in enumerate(ribs):
        for across in (-0.72, -0.24, 0.24, 0.72) if row % 2 else (-0.48, 0.48):
            scale = [place + way * (1j * width * (across + n * 0.24) - 5 * (n == 0)) for n in (-1, 0, 1)]
            stroke(painter, curve(scale, closed=False), faded(QColor(build.dark), 0.75), 0.7)
    for place, way, width in ribs[1::2]:
        ridge = [place + way * point for point in (3, 1j * (1 + width / 7), -7, -1j * (1 + width / 7))]
        fill(painter, polygon(ridge), build.horn, 0.9)


def _plates(painter: QPainter, build: Build, ribs: list[tuple[complex, complex, float]]) -> None:
    for place, way, width in ribs[2::3]:
        painter.save()
        painter.translate(place.real, place.imag)
        painter.rotate(degrees(phase(way)))
        for across in (-0.62, 0.62, 0):
            corners = (7 + 0.3j, -4 + 0.36j, -10, -4 - 0.36j, 7 - 0.3j)
            plate = polygon([complex(z.real + abs(across) * 5, (z.imag + across) * width) for z in corners])
            stroke(painter, plate, "#e0400c", 2.8)
            stroke(painter, plate, "#ffb03a", 1.5)
            fill(
                painter,
                plate,
                gradient(-10, 0, 7, 0, *map(QColor, (build.light, build.hide, build.dark))),
                0.6,
            )
        painter.restore()


def _head(painter: QPainter, build: Build) -> None:
    if build.frill:
        rays = [rect(23 if n % 2 == 0 else 17, 1.15 + n * 0.25) - 2 for n in range(8)]
        fill(
            painter,
            polygon(mirrored([4 + 6j, *rays])),
            radial(-2, 23, INK, "#5a1f78", build.horn, "#ffb0f0"),
            1.3,
        )
        for ray in mirrored(rays[::2]):
            fill(painter, thorn(-2, ray * 1.12, 1.3), build.light, 0.6)
    skull = curve(mirrored(_SKULL))
    shades = map(QColor, (build.dark, build.hide, build.light, build.hide, build.dark))
    fill(painter, skull, gradient(0, -11, 0, 11, *shades), 1.7)
    for _ in range(2):
        if build.whiskers:
            whisker = curve([22 + 4j, 26 + 16j, 12 + 14j, 6 + 24j], closed=False)
            stroke(painter, whisker, INK, 2.4)
            stroke(painter, whisker, build.light, 1.1)
        for root, tip, width, bend in build.horns:
            fill(
                painter,
                thorn(root, tip, width, bend),
                radial(root, 16, build.hide, build.horn, build.horn),
                1.1,
            )
        glow(painter, 7 + 6j, 7, build.eye, 0.7)
        fill(painter, curve([12 + 4j, 12 + 4j, 7 + 9j, 2 + 7.6j, 2 + 7.6j, 5 + 4j]), build.eye, 0.9)
        stroke(painter, polygon([7 + 5j, 6.6 + 7.2j], closed=False), INK, 1)
        stroke(painter, curve([14 + 3j, 5 + 3j, 6.5j], closed=False), build.dark, 1.3)
        fill(painter, disc(23 + 2.2j, 0.8), INK)
        painter.scale(1, -1)
    for x in (13, 6, -1):
        fill(painter, polygon([x + 2, x + 1.3j, x - 4, x - 1.3j]), build.horn, 0.5)
