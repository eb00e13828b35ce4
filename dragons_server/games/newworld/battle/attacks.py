"""Carries out the take and destroy missions of all who have come beside their targets."""

from msgspec.structs import replace

from dragons_server.games.newworld.battle.assaults import assault_colony, assault_units, assault_village
from dragons_server.games.newworld.diplomacy.crown import sally
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.armies import army_of
from shared.games.newworld.battle.checking import AT_PEACE, NO_SOLDIERS, NO_TARGET
from shared.games.newworld.battle.events import AssaultWaits
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.crown import LandedArmy, landed
from shared.games.newworld.tribes.tribe import Tribe
from shared.games.newworld.units.moves import last_seen
from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.grid.geometry import distance

Target = Unit | Colony | Tribe | LandedArmy


def aim_attacks(world: World) -> None:
    """Before anyone moves, each attacker's goal becomes where its nation last saw the target."""
    for unit in world.units.values():
        if (wanted := unit.orders.target) is not None:
            nation = world.nations[unit.seat]
            known = (nation.seen_units, nation.seen_colonies.values(), nation.seen_tribes.values())
            if area := last_seen(wanted, *known, landed(nation.relations.seen_armies, unit.seat)):
                unit.orders = replace(unit.orders, goal=area)


def make_attacks(world: World) -> None:
    """All of a seat's units with one target fight together. The dice say whose attack comes first."""
    bands: dict[tuple[int, int | None], list[Unit]] = {}
    for unit in world.units.values():
        if (orders := world.orders_of(unit)).mission in ("take", "destroy"):
            bands.setdefault((unit.seat, orders.target), []).append(unit)
    for (seat, wanted), band in world.dice.shuffled(bands.items()):
        target = _target(world, seat, wanted)
        if arrived := [unit for unit in band if unit.id in world.units and _closes_in(world, unit, target)]:
            assert target
            if not _rallies(world, seat, band, target):
                _attack(world, seat, arrived, target)


def _rallies(world: World, seat: int, band: list[Unit], target: Target) -> bool:
    """A place cannot run away, so its attackers wait for those who are near and still on the march."""
    if isinstance(target, Unit | LandedArmy) or (
        isinstance(target, Colony) and not world.at_war(seat, target.seat)
    ):
        return False
    marching = [
        unit
        for unit in band
        if unit.id in world.units
        and unit.orders.target == target.id
        and unit.spent
        and 1 < distance(unit.area, target.area) <= world.rules.battle.rally
    ]
    if coming := len(_party(world, marching)):
        world.tell(seat, AssaultWaits(target.name, target.area, coming))
    return bool(coming)


def _party(world: World, band: list[Unit]) -> list[Unit]:
    return list({each.id: each for unit in band for each in (unit, *world.held_by(unit))}.values())


def _target(world: World, seat: int, wanted: int | None) -> Target | None:
    if wanted is None:
        return None
    if unit := world.units.get(wanted):
        carrier = unit
        while carrier.holder is not None:
            carrier = world.units[carrier.holder]
        out_to_sea = carrier is not unit and carrier.kind == "ship"
        return None if out_to_sea or unit.seat == seat else unit
    if colony := world.colonies.get(wanted):
        return None if colony.seat == seat else colony
    others: list[Target] = [*world.tribes, *landed(world.nations[seat].relations.seen_armies, seat)]
    return next((each for each in others if each.id == wanted), None)


def _closes_in(world: World, unit: Unit, target: Target | None) -> bool:
    """Whether it can strike now. It learns nothing of a target that is beyond its sight."""
    if target and distance(unit.area, target.area) <= max(1, world.rules.units[unit.kind].sight):
        unit.orders = replace(unit.orders, goal=target.area)
        return distance(unit.area, target.area) <= 1
    if unit.orders.goal is None or distance(unit.area, unit.orders.goal) <= 1:
        world.give_up(unit, NO_TARGET)
    return False


def _attack(world: World, seat: int, band: list[Unit], target: Target) -> None:
    party = _party(world, band)
    refusal = None
    if isinstance(target, Unit | Colony) and not world.at_war(seat, target.seat):
        refusal = AT_PEACE
    elif not army_of(seat, party).fighters:
        refusal = NO_SOLDIERS
    if refusal:
        for unit in band:
            world.give_up(unit, refusal)
        return
    # What one of them means to keep, another does not burn.
    keep = any(unit.orders.mission == "take" for unit in band)
    for unit in band:
        unit.orders = UnitOrders()
    if isinstance(target, Tribe):
        assault_village(world, seat, party, target, keep=keep)
    elif isinstance(target, LandedArmy):
        sally(world, seat, party, target)
    elif isinstance(target, Colony):
        assault_colony(world, seat, party, target, keep=keep)
    else:
        assault_units(world, seat, party, target)
