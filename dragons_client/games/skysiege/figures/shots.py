"""Shots and village helpers. A shot is rimmed in its team's colour, and in red if it can hurt the viewer."""

from math import sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.figures.marks import Mark
from dragons_client.games.skysiege.figures.stamps import Cell, Stamper, roughly
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from shared.games.skysiege.names import WEAPONS

FLICKERS = 2
"""Each weapon's cells in its sheet."""
_DANGER = "#ff2a3c"
_MARGIN = 70
_NUMBERS = {weapon: number for number, weapon in enumerate(WEAPONS)}


def paint_shots(painter: QPainter, scene: Scene, visible: QRectF) -> None:
    near, weapons = visible.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), scene.setting.rules.weapons
    shots = [
        (shot, _NUMBERS[shot.weapon], _size(weapons[shot.weapon].radius))
        for shot in scene.shots
        if near.contains(shot.place.real, shot.place.imag)
    ]
    beat = int(scene.tick / 2)
    with Stamper(painter) as stamper:
        # All rims first, so that a stream of flame has one.
        for shot, number, size in shots:
            hostile = scene.team not in (None, shot.team)
            rim = Cell("rims", number, _DANGER if hostile else TEAM_LIGHTS[shot.team])
            stamper.stamp(rim, shot.place, size, 1 if hostile else 0.45, roughly(shot.heading))
        for order, (shot, number, size) in enumerate(shots):
            cell = Cell("shots", number * FLICKERS + (beat + order) % FLICKERS)
            stamper.stamp(cell, shot.place, size, 1, shot.heading)
        for order, place in enumerate(scene.helpers):
            if near.contains(place.real, place.imag):
                stamper.stamp(Mark.HELPER.cell(), place + 3j * sin(scene.tick / 2 + order), 42)


def _size(radius: int) -> float:
    """The least of shots is still long enough to be seen in flight."""
    return min(120, max(9 * radius, 40), 62 + 1.7 * radius)
