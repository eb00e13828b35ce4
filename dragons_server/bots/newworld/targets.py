"""What a bot might attack, and how strong it guesses each to be."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shared.games.newworld.battle.armies import army_of, militia_of
from shared.games.newworld.battle.board import full_health, shots
from shared.games.newworld.battle.record import Fighter
from shared.games.newworld.battle.rules import Arm
from shared.games.newworld.units.unit import SOLDIERS, Mission, Unit
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import Area, distance

_GUESSED_FOLLOWERS = 6
_GUESSED_FORT = 2
_CLOSE, _NEIGHBOURING = 5, 12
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
    return view.is_playing(seat) and view.players[seat].standing != "team"


def strength_of(view: View, units: Iterable[Unit]) -> int:
    return sum(
        strength(view, each.arm, each.level) * (_GUN if each.arm == "artillery" else 100) // 100
        for each in army_of(0, units).fighters
    )


def strength(view: View, arm: Arm, level: int) -> int:
    fighter = Fighter(arm, level)
    return full_health(fighter, view.rules.battle) * shots(fighter, view.rules.battle)


def colonies(view: View) -> Iterator[Target]:
    """Forts cannot be seen, but a garrison in a grown colony tells of one."""
    battle = view.rules.battle
    for colony in view.seen_colonies:
        if is_rival(view, colony.seat):
            guards = _guards(view, colony.seat, colony.area)
            fort = min(_GUESSED_FORT, colony.level) if guards and colony.level > 1 else 0
            militia = militia_of(colony.level, battle) * strength(view, "infantry", max(1, fort))
            defence = militia + sum(strength(view, "infantry", max(level, fort)) for level in guards)
            walled = defence * (100 + fort * battle.cover_a_fort_level) // 100
            yield Target(colony.id, colony.seat, colony.area, "take", walled)


def villages(view: View) -> Iterator[Target]:
    """Only of the tribes that are hostile to it."""
    for tribe in view.tribes:
        if tribe.attitude == "hostile":
            defence = tribe.defenders * strength(view, "infantry", view.rules.tribes.level)
            yield Target(tribe.id, None, tribe.area, "take", defence)


def troops(view: View) -> Iterator[Target]:
    """Enemies in the field."""
    centres = [colony.area for colony in view.seen_colonies]
    for unit in view.seen_units:
        if (
            view.is_at_war(unit.seat)
            and unit.kind not in ("ship", "explorer")
            and all(distance(unit.area, centre) > 1 for centre in centres)
        ):
            levels = _guards(view, unit.seat, unit.area)
            guard = sum(strength(view, "infantry", max(level, _GUESSED_FORT)) for level in levels)
            yield Target(unit.id, unit.seat, unit.area, "destroy", max(1, guard))


def fleets(view: View) -> Iterator[Target]:
    ships = [unit for unit in view.seen_units if unit.kind == "ship" and view.is_at_war(unit.seat)]
    for ship in ships:
        fleet = sum(strength(view, "ship", each.level) for each in ships if each.area == ship.area)
        yield Target(ship.id, ship.seat, ship.area, "destroy", fleet)


def _guards(view: View, seat: int, area: Area) -> list[int]:
    """The level of each soldier that is seen, or guessed, on and beside a square."""
    near = [unit for unit in view.seen_units if unit.seat == seat and distance(unit.area, area) <= 1]
    return [unit.level for unit in near for _ in range(_fighters(unit))]


def _fighters(unit: SeenUnit) -> int:
    return _GUESSED_FOLLOWERS if unit.kind == "leader" else unit.kind in SOLDIERS


def is_threatened(view: View, area: Area) -> bool:
    """By a rival's company close at hand, or by the neighbouring colony of an enemy."""
    return any(
        unit.kind == "leader" and is_rival(view, unit.seat) and distance(unit.area, area) <= _CLOSE
        for unit in view.seen_units
    ) or any(
        view.is_at_war(each.seat) and distance(each.area, area) <= _NEIGHBOURING
        for each in view.seen_colonies
    )
