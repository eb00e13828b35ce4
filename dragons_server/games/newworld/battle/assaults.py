"""Who defends each kind of target, and what its fall brings."""

from dragons_server.games.newworld.battle.clash import clash, lose
from dragons_server.games.newworld.colonies.capture import change_hands
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.armies import army_of, behind_walls, tribal_army
from shared.games.newworld.battle.events import ColonyFell
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Army, Record
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.tribes.events import VillageTaken
from shared.games.newworld.tribes.tribe import Tribe
from shared.games.newworld.units.unit import Unit
from shared.grid.geometry import Area, distance


def assault_units(world: World, seat: int, party: list[Unit], target: Unit) -> None:
    """All on the target's square stand with it, and in a colony so do the walls and militia."""
    stack = [unit for unit in world.units_of(target.seat) if unit.area == target.area]
    stack = [unit for unit in stack if world.is_afloat(unit) == (target.kind == "ship")]
    for colony in world.colonies.values():
        if colony.area == target.area and colony.seat == target.seat and target.kind != "ship":
            storm(world, colony, army_of(seat, party), party)
            return
    clash(world, target.area, None, (army_of(seat, party), army_of(target.seat, stack)), (party, stack))


def assault_colony(world: World, seat: int, party: list[Unit], colony: Colony, *, keep: bool) -> None:
    if storm(world, colony, army_of(seat, party), party).winner != ATTACKER:
        return
    for told in (seat, colony.seat):
        world.tell(told, ColonyFell(colony.name, colony.area, colony.seat, seat, razed=not keep))
    if keep:
        world.nations[seat].feats.levels_taken += colony.level
        change_hands(world, colony, seat)
        _march_in(world, party, colony.area)
    else:
        del world.colonies[colony.id]


def storm(world: World, colony: Colony, army: Army, party: list[Unit], origin: Area | None = None) -> Record:
    """Soldiers beside the centre join its defence. If it fails, whoever stands in the centre is lost."""
    garrison = [
        unit
        for unit in world.units_of(colony.seat)
        if distance(unit.area, colony.area) <= 1 and not world.is_afloat(unit)
    ]
    walls = behind_walls(
        army_of(colony.seat, garrison), colony.level, colony.best("fort"), world.rules.battle
    )
    record = clash(world, colony.area, colony.name, (army, walls), (party, garrison), origin)
    if record.winner == ATTACKER:
        trapped = [unit for unit in garrison if unit.id in world.units and unit.area == colony.area]
        lose(world, trapped, colony.area, by=army.seat)
    return record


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
