"""Turns hits and events into effects, which run on the scene's clock. Nothing here changes the game.

Under reduced motion nothing shakes, flashes or flies about: each effect is one fading glow.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from math import inf, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.skysiege.figures import recipes
from dragons_client.games.skysiege.figures.bursts import Blast, Fall, Flash, Part
from dragons_client.games.skysiege.figures.dragons import RADII_ACROSS, paint_body
from dragons_client.games.skysiege.figures.relics import RELIC_LIGHTS
from dragons_client.games.skysiege.figures.stamps import Cell, Stamper
from dragons_client.games.skysiege.figures.teams import TEAM_LIGHTS
from dragons_client.games.skysiege.scene import Scene
from dragons_client.theme.comfort import reduced_motion
from shared.games.skysiege import events as told
from shared.games.skysiege.names import WEAPONS
from shared.games.skysiege.rules import Rules
from shared.games.skysiege.view import Hit

MOST_STRIKES, MOST_BURSTS, MOST_HAPPENINGS = 10, 5, 10
"""Each kind has room of its own, so that sparks crowd out nothing greater."""
MOST_SHAKE = 9.0
_SHAKE_TICKS, _GLARE_TICKS = 9, 2
_GLARE_PAUSE = 12
"""So that a stream of hits neither holds a dragon alight nor makes it strobe."""
_MARGIN = 150
_EARLY = 3
"""A clock may be set back by this many ticks. Further, and a replay has been rewound."""


class _Effect(NamedTuple):
    born: float
    ticks: int
    parts: list[Part]
    place: complex
    site: int | None
    """If it moves with one, and then ``place`` is from there."""


class Effects:
    def __init__(self) -> None:
        self._strikes: deque[_Effect] = deque(maxlen=MOST_STRIKES)
        self._bursts: deque[_Effect] = deque(maxlen=MOST_BURSTS)
        self._happenings: deque[_Effect] = deque(maxlen=MOST_HAPPENINGS)
        self._near: QRectF | None = None
        self._struck: dict[int, float] = {}
        self._headings: dict[int, float] = {}
        self._jolted, self._jolt = 0.0, 0.0

    def __len__(self) -> int:
        return len(self._strikes) + len(self._bursts) + len(self._happenings)

    def note(self, scene: Scene, hits: Sequence[Hit], events: Sequence[told.Event]) -> None:
        self._headings.update((dragon.seat, dragon.heading) for dragon in scene.dragons)
        for playing in (self._strikes, self._bursts, self._happenings):
            for effect in [each for each in playing if not -_EARLY <= scene.tick - each.born < each.ticks]:
                playing.remove(effect)
        for hit in hits:
            self._note_hit(scene, hit)
        for event in events:
            if isinstance(event, told.Slain):
                self._note_death(scene, event)
            elif not isinstance(event, told.Joined):
                self._happenings.append(_effect(scene, _at_site(scene, event), 0, event.site))

    def paint(self, painter: QPainter, scene: Scene, visible: QRectF) -> None:
        near = self._near = visible.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        own, covered = scene.own, False
        with Stamper(painter) as stamper:
            for born, ticks, parts, place, site in (*self._strikes, *self._bursts, *self._happenings):
                place += 0 if site is None else scene.sites[site]
                if -_EARLY <= scene.tick - born < ticks and near.contains(place.real, place.imag):
                    since = max(0, scene.tick - born)
                    for part in parts:
                        if since < part.ticks:
                            part.paint(stamper, place, since / part.ticks, born)
                            if own and isinstance(part, Blast):
                                covered |= abs(place - own.place) < part.size
            # No blast may hide the player's own dragon.
            if own and covered:
                paint_body(stamper, own, scene)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
            for dragon in scene.dragons:
                if 0 <= scene.tick - self._struck.get(dragon.seat, -inf) < _GLARE_TICKS:
                    paint_body(stamper, dragon, scene)

    def shake(self, scene: Scene) -> complex:
        """How far to move the camera, in sky units."""
        if reduced_motion():
            return 0
        return self._shaking(scene) * complex(sin(scene.tick * 2.9), sin(scene.tick * 2.3 + 1)) / 2**0.5

    def _shaking(self, scene: Scene) -> float:
        age = (scene.tick - self._jolted) / _SHAKE_TICKS
        return self._jolt * (1 - age) ** 2 if 0 <= age < 1 else 0

    def _shake_by(self, scene: Scene, jolt: float) -> None:
        self._jolted, self._jolt = scene.tick, min(MOST_SHAKE, max(jolt, self._shaking(scene)))

    def _note_hit(self, scene: Scene, hit: Hit) -> None:
        name, place = WEAPONS[hit.weapon], complex(hit.x, hit.y)
        weapon = scene.setting.rules.weapons[name]
        if self._near is None or self._near.contains(hit.x, hit.y):
            playing = self._bursts if weapon.splash else self._strikes
            playing.append(_effect(scene, recipes.strike(name, weapon), place))
        if hit.seat is not None and not reduced_motion():
            since = scene.tick - self._struck.get(hit.seat, -inf)
            if not 0 <= since < _GLARE_PAUSE:
                self._struck[hit.seat] = scene.tick
        if own := scene.own:
            team = scene.moment.team_of(hit.owner)
            if hit.seat == own.seat or (team != own.team and abs(place - own.place) < weapon.splash):
                self._shake_by(scene, 1.5 + weapon.damage / 5)

    def _note_death(self, scene: Scene, slain: told.Slain) -> None:
        team, own = scene.moment.records[slain.seat].team, scene.moment.own
        size = RADII_ACROSS * scene.setting.rules.breeds[slain.breed].radius
        body = Cell(f"{slain.breed}-{team}", 0, "#2c1410" if slain.cause == "sun" else "")
        parts: list[Part] = [Fall(28, body, size, self._headings.get(slain.seat, 0))]
        parts += recipes.burning(size) if slain.cause == "sun" else recipes.death(size, TEAM_LIGHTS[team])
        if own and own.seat == slain.by and slain.bounty:
            parts += recipes.payment()
        if own and own.seat == slain.seat:
            self._shake_by(scene, MOST_SHAKE)
        self._happenings.append(_effect(scene, parts, complex(slain.x, slain.y)))


def warm_blasts(rules: Rules, scale: float) -> Iterator[object]:
    strikes = [recipes.strike(name, weapon) for name, weapon in rules.weapons.items()]
    deaths = [recipes.death(RADII_ACROSS * breed.radius, "") for breed in rules.breeds.values()]
    for blast in dict.fromkeys(
        part for parts in strikes + deaths for part in parts if isinstance(part, Blast)
    ):
        yield from blast.warm(scale)


def _effect(scene: Scene, parts: list[Part], place: complex, site: int | None = None) -> _Effect:
    if reduced_motion():
        parts = [Flash(12, "#ffd98a", min(160, 6 * max(part.ticks for part in parts)))]
    return _Effect(scene.tick, max(part.ticks for part in parts), parts, place, site)


def _at_site(scene: Scene, event: told.Event) -> list[Part]:
    assert not isinstance(event, told.Joined | told.Slain)
    radius = scene.setting.rules.buildings[scene.setting.sky.sites[event.site].kind].radius
    match event:
        case told.Appeared():
            return recipes.arrival(TEAM_LIGHTS[scene.moment.records[event.seat].team])
        case told.TradedIn():
            return recipes.payment()
        case told.Started():
            return recipes.founding(radius, TEAM_LIGHTS[event.team])
        case told.Finished():
            return recipes.completion(radius, TEAM_LIGHTS[event.team])
        case told.Razed():
            return recipes.ruin(radius)
        case told.Abandoned():
            return recipes.crumbling(radius)
        case told.RelicAppeared() | told.RelicTaken():
            return recipes.blessing(RELIC_LIGHTS[event.relic])
