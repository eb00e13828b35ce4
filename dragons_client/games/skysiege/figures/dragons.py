"""A dragon in flight, with all that shows its state."""

from cmath import phase, rect
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from math import sin, tau

from PySide6.QtGui import QPainter, QPixmap

from dragons_client.games.skysiege.figures.marks import Mark
from dragons_client.games.skysiege.figures.relics import relic_cell
from dragons_client.games.skysiege.figures.stamps import Cell, Stamper, kept, picture_of, roughly
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Dragon, Scene
from shared.games.skysiege.commands import BRAKE, THRUST
from shared.games.skysiege.names import BREEDS, TEAMS, BreedName
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.view import SHIELDED, SNARED, WORKING

RADII_ACROSS = 5.1
"""The side of a pose's cell."""
BEATS = 8
"""A sheet's poses are these of a wingbeat, then the glide and the flare."""
_GLIDE, _FLARE = BEATS, BEATS + 1
_BEAT_TICKS_A_RADIUS = 0.55
_SMOKES_BELOW = 0.4
_PUFFS = 2


@lru_cache(maxsize=64)
def portrait(breed: BreedName, team: int, size: int) -> QPixmap:
    return picture_of(Cell(f"{breed}-{team}-portrait"), size)


def pose(dragon: Dragon, scene: Scene) -> Cell:
    if dragon.flags & BRAKE:
        number = _FLARE
    elif dragon.flags & (THRUST | WORKING):
        beat = _BEAT_TICKS_A_RADIUS * scene.setting.rules.breeds[dragon.breed].radius
        number = int(scene.tick / beat * BEATS + 3 * dragon.seat) % BEATS
    else:
        number = _GLIDE
    return _poses(dragon.breed, dragon.team)[number]


@cache
def _poses(breed: BreedName, team: int) -> list[Cell]:
    return [Cell(f"{breed}-{team}", number) for number in range(_FLARE + 1)]


def warm_dragons(rules: Rules, scale: float) -> Iterator[object]:
    """Scales every pose of one breed at each step."""
    for breed, team in product(BREEDS, TEAMS):
        pixels = RADII_ACROSS * rules.breeds[breed].radius * scale
        yield [kept(cell, pixels) for cell in _poses(breed, team)]


def paint_dragons(painter: QPainter, dragons: Iterable[Dragon], scene: Scene) -> None:
    """The player's own is on top."""
    with Stamper(painter) as stamper:
        for dragon in sorted(dragons, key=lambda each: each is scene.own):
            _paint_dragon(stamper, dragon, scene)


def _paint_dragon(stamper: Stamper, dragon: Dragon, scene: Scene) -> None:
    radius = scene.setting.rules.breeds[dragon.breed].radius
    place, size = dragon.place, radius * RADII_ACROSS
    if dragon.flags & THRUST:
        _paint_wake(stamper, dragon, scene.tick, radius)
    if scene.own and dragon.seat == scene.own.seat:
        stamper.stamp(Mark.OWN.cell(), place, size * 1.08)
        _paint_aim(stamper, dragon, scene)
    paint_body(stamper, dragon, scene)
    if dragon.health < _SMOKES_BELOW * dragon.most_health:
        _paint_smoke(stamper, dragon, scene.tick)
    if dragon.flags & SNARED:
        stamper.stamp(Mark.WEB.cell(), place, size * 0.8)
    if dragon.flags & SHIELDED:
        stamper.stamp(Mark.SHIELD.cell(), place, size, 0.85 + 0.15 * sin(scene.tick / 3))
    if dragon.flags & WORKING:
        _paint_work(stamper, place + radius * (1.6 - 1.2j), scene.tick)
    for number, relic in enumerate(dragon.relics):
        angle = scene.tick / 14 + tau * number / len(dragon.relics)
        stamper.stamp(relic_cell(relic), place + rect(radius * 2.4, angle), 36)


def paint_body(stamper: Stamper, dragon: Dragon, scene: Scene) -> None:
    size = RADII_ACROSS * scene.setting.rules.breeds[dragon.breed].radius
    stamper.turn(pose(dragon, scene), dragon.place, size, heading=dragon.heading)


def _paint_wake(stamper: Stamper, dragon: Dragon, tick: float, radius: int) -> None:
    """Wisps that the wings leave hanging in the air."""
    wisp, way = Mark.STREAK.cell(TEAM_LIGHTS[dragon.team]), rect(1, dragon.heading)
    course, strength = roughly(phase(dragon.velocity)), min(1, abs(dragon.velocity) / 250)
    beats, age = divmod(tick / 8 + dragon.seat * 0.3, 1)
    tip = dragon.place + way * radius * complex(-0.9, 1.5 if beats % 2 else -1.5)
    stamper.stamp(wisp, tip - dragon.velocity * age * 0.25, 70, strength * 3 * age * (1 - age), course)


def _paint_aim(stamper: Stamper, dragon: Dragon, scene: Scene) -> None:
    """Dots along the heading, as far as the main attack reaches."""
    rules = scene.setting.rules
    reach = rect(rules.weapons[rules.breeds[dragon.breed].main].reach, dragon.heading)
    dots = [dragon.place + reach * share for share in (0.45, 0.6, 0.75, 0.9)]
    stamper.strew(Mark.GLOW.cell("#fff6dc"), dots, 11, 0.8)
    stamper.turn(Mark.AIM.cell(), dragon.place + reach, 26, 0.75, dragon.heading)


def _paint_smoke(stamper: Stamper, dragon: Dragon, tick: float) -> None:
    for mote in range(_PUFFS):
        age = (tick / 20 + mote / _PUFFS) % 1
        place = dragon.place - dragon.velocity * age * 0.4 + rect(22, mote * 2.4) * age - 30j * age
        stamper.stamp(Mark.PUFF.cell("#a89cac"), place, 40 + 10 * int(age * 4), 0.9 * (1 - age))


def _paint_work(stamper: Stamper, place: complex, tick: float) -> None:
    swing = tick / 12 % 1
    stamper.stamp(Mark.HAMMER.cell(), place, 40, heading=0.6 - 1.3 * sin(swing**2 * tau / 2))
    for angle in (-1.2, -0.2, 0.9):
        stamper.stamp(Mark.STAR.cell("#ffe9a0"), place + 10 + rect(26 * swing, angle), 16, 1 - swing)
