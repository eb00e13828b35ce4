"""What a bot might attack, and how strong it guesses each to be."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shared.games.newworld.battle.armies import army_of, militia_of
from shared.games.newworld.battle.board import full_health, shots
from shared.games.newworld.battle.record import Fighter
from shared.games.newworld.battle.rules import Arm
from shared.games.newworld.units import SOLDIERS, Mission, Unit
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import Area, distance

_GUESSED_FOLLOWERS = 3
_GUN = 160
"""A gun's worth in percent, as it makes defenders leave their walls."""


class Target(NamedTuple):
    id: int
    seat: int | None
    """None for a tribe."""
    area: Area
    mission: Mission
    strength: int


def is_rival(view: View, seat: int) -> bool:
    return view.players[seat].standing != "team" and view.players[seat].out_at is None


def strength_of(view: View, units: Iterable[Unit]) -> int:
    return sum(
        strength(view, each.arm, each.level) * (_GUN if each.arm == "artillery" else 100) // 100
        for each in army_of(0, units).fighters
    )


def strength(view: View, arm: Arm, level: int) -> int:
    fighter = Fighter(arm, level)
    return full_health(fighter, view.rules.battle) * shots(fighter, view.rules.battle)


def colonies(view: View) -> Iterator[Target]:
    for colony in view.seen_colonies:
        if is_rival(view, colony.seat):
            militia = militia_of(colony.level, view.rules.battle) * strength(view, "infantry", 1)
            yield Target(
                colony.id, colony.seat, colony.area, "take", militia + _guard(view, colony.seat, colony.area)
            )


def villages(view: View) -> Iterator[Target]:
    """Only of the tribes that are hostile to it."""
    for tribe in view.tribes:
        if tribe.attitude == "hostile":
            defence = tribe.defenders * strength(view, "infantry", view.rules.tribes.level)
            yield Target(tribe.id, None, tribe.area, "take", defence)


def troops(view: View) -> Iterator[Target]:
    """Enemies in the field."""
    centres = {colony.area for colony in view.seen_colonies}
    for unit in view.seen_units:
        if view.is_at_war(unit.seat) and unit.kind not in ("ship", "explorer") and unit.area not in centres:
            yield Target(unit.id, unit.seat, unit.area, "destroy", max(1, _guard(view, unit.seat, unit.area)))


def fleets(view: View) -> Iterator[Target]:
    ships = [unit for unit in view.seen_units if unit.kind == "ship" and view.is_at_war(unit.seat)]
    for ship in ships:
        fleet = sum(strength(view, "ship", each.level) for each in ships if each.area == ship.area)
        yield Target(ship.id, ship.seat, ship.area, "destroy", fleet)


def _guard(view: View, seat: int, area: Area) -> int:
    near = [unit for unit in view.seen_units if unit.seat == seat and distance(unit.area, area) <= 1]
    return sum(_fighters(unit) * strength(view, "infantry", unit.level) for unit in near)


def _fighters(unit: SeenUnit) -> int:
    return _GUESSED_FOLLOWERS if unit.kind == "leader" else unit.kind in SOLDIERS
