"""Who defends each kind of target, and what its fall brings."""

from dragons_server.games.newworld.battle.clash import clash, lose
from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.armies import army_of, behind_walls, tribal_army
from shared.games.newworld.battle.events import ColonyFell
from shared.games.newworld.battle.record import ATTACKER, DEFENDER
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.tribes.events import VillageTaken
from shared.games.newworld.tribes.tribe import Tribe
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area, distance


def ashore(world: World, units: list[Unit]) -> list[Unit]:
    """Those that are neither ships nor aboard one."""
    return [unit for unit in units if not _afloat(world, unit)]


def _afloat(world: World, unit: Unit) -> bool:
    return unit.kind == "ship" or (unit.holder is not None and _afloat(world, world.units[unit.holder]))


def assault_units(world: World, seat: int, party: list[Unit], target: Unit) -> None:
    """All on the target's square stand with it, and in a colony so do the walls and militia."""
    stack = [unit for unit in world.units_of(target.seat) if unit.area == target.area]
    stack = [unit for unit in stack if _afloat(world, unit) == (target.kind == "ship")]
    for colony in world.colonies.values():
        if colony.area == target.area and colony.seat == target.seat and target.kind != "ship":
            _storm(world, seat, party, colony)
            return
    clash(world, target.area, None, (army_of(seat, party), army_of(target.seat, stack)), (party, stack))


def assault_colony(world: World, seat: int, party: list[Unit], colony: Colony, *, keep: bool) -> None:
    if not _storm(world, seat, party, colony):
        return
    for told in (seat, colony.seat):
        world.tell(told, ColonyFell(colony.name, colony.area, colony.seat, seat, razed=not keep))
    if keep:
        world.nations[seat].feats.levels_taken += colony.level
        change_hands(world, colony, seat)
        _march_in(world, party, colony.area)
    else:
        del world.colonies[colony.id]


def _storm(world: World, seat: int, party: list[Unit], colony: Colony) -> bool:
    """Soldiers beside the centre join its defence. If it fails, whoever stands in the centre is lost."""
    garrison = ashore(
        world, [each for each in world.units_of(colony.seat) if distance(each.area, colony.area) <= 1]
    )
    army = behind_walls(army_of(colony.seat, garrison), colony.level, colony.best("fort"), world.rules.battle)
    if (
        clash(world, colony.area, colony.name, (army_of(seat, party), army), (party, garrison)).winner
        != ATTACKER
    ):
        return False
    trapped = [unit for unit in garrison if unit.id in world.units and unit.area == colony.area]
    lose(world, trapped, colony.area, by=seat)
    return True


def assault_village(world: World, seat: int, party: list[Unit], tribe: Tribe, *, keep: bool) -> None:
    rules = world.rules.tribes
    tribe.grudges[seat] = world.turn + rules.grudge_turns
    if tribe.converted_by == seat:
        tribe.converted_by = None
    army = tribal_army(tribe.name, tribe.defenders, rules, at_home=True)
    record = clash(world, tribe.area, tribe.name, (army_of(seat, party), army), (party, []))
    tribe.defenders -= len(record.losses(DEFENDER))
    if record.winner != ATTACKER:
        return
    world.tribes.remove(tribe)
    world.nations[seat].seen_tribes.pop(tribe.id, None)
    gold = 0
    if keep:
        world.nations[seat].feats.levels_taken += 1
        _march_in(world, party, tribe.area)
        if own := world.colonies_of(seat):
            gold = rules.stores * tribe.full_strength
            min(own, key=lambda colony: distance(colony.area, tribe.area)).stores += Stores(gold=gold)
    world.tell(seat, VillageTaken(tribe.name, tribe.area, gold))


def _march_in(world: World, party: list[Unit], area: Area) -> None:
    survivors = {unit.id: unit for unit in party if unit.id in world.units}
    for unit in survivors.values():
        unit.area = area
        if unit.holder not in survivors:
            unit.holder = None
