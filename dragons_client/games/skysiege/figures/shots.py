"""Shots and village helpers. A shot is rimmed in its team's colour, and in red if it can hurt the viewer."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from dragons_client.games.skysiege.figures.marks import Mark
from dragons_client.games.skysiege.figures.stamps import Cell, Stamper, roughly, warm_turns
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.theme.palette import faded
from shared.games.skysiege.names import TEAMS, WEAPONS, WeaponName

FLICKERS = 2
"""Each weapon's cells in its sheet."""
_DANGER = "#ff2a3c"
_MARGIN = 70


class _Look(NamedTuple):
    rim: Cell
    flickers: list[Cell]
    size: float


def warm_shots(scene: Scene, scale: float) -> Iterator[object]:
    """The dragons' own, of which a fight needs hundreds in its first seconds."""
    rules = scene.setting.rules
    for name in [name for breed in rules.breeds.values() for name in (breed.main, breed.special)]:
        looks = [_look(name, rules.weapons[name].radius, team, scene.team) for team in TEAMS]
        for look in looks:
            yield from warm_turns(look.rim, look.size * scale, rough=True)
        for cell in looks[0].flickers:
            yield from warm_turns(cell, looks[0].size * scale)


def paint_shots(painter: QPainter, scene: Scene, visible: QRectF) -> None:
    near, weapons = visible.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), scene.setting.rules.weapons
    left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
    shots = [
        (shot, _look(shot.weapon, weapons[shot.weapon].radius, shot.team, scene.team))
        for shot in scene.shots
        if left <= shot.place.real <= right and top <= shot.place.imag <= bottom
    ]
    beat = int(scene.tick / 2)
    with Stamper(painter) as stamper:
        # All rims first, so that a stream of flame has one.
        for shot, look in shots:
            stamper.stamp(look.rim, shot.place, look.size, 1, roughly(shot.heading))
        for order, (shot, look) in enumerate(shots, beat):
            stamper.stamp(look.flickers[order % FLICKERS], shot.place, look.size, 1, shot.heading)
        for order, place in enumerate(scene.helpers):
            if near.contains(place.real, place.imag):
                stamper.stamp(Mark.HELPER.cell(), place + 3j * sin(scene.tick / 2 + order), 42)


@lru_cache(maxsize=128)
def _look(weapon: WeaponName, radius: int, team: int, viewer: int | None) -> _Look:
    """The least of shots is still long enough to be seen in flight."""
    number = WEAPONS.index(weapon)
    friendly = faded(QColor(TEAM_LIGHTS[team]), 0.45).name(QColor.NameFormat.HexArgb)
    return _Look(
        Cell("rims", number, friendly if viewer in (None, team) else _DANGER),
        [Cell("shots", number * FLICKERS + flicker) for flicker in range(FLICKERS)],
        min(120, max(9 * radius, 40), 62 + 1.7 * radius),
    )
