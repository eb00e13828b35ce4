"""The mother country's army musters, sails in, marches on the rebel's greatest colony, and storms it."""

from msgspec.structs import replace

from dragons_server.games.newworld.battle.assaults import storm
from dragons_server.games.newworld.battle.clash import clash
from dragons_server.games.newworld.diplomacy.approach import approach, stride
from dragons_server.games.newworld.diplomacy.state import Expedition
from dragons_server.games.newworld.world import World
from shared.games.newworld.battle.armies import army_of
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Record, Side
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.crown import LandedArmy, greatest
from shared.games.newworld.diplomacy.events import ColonySacked, IndependenceChanged, RoyalArmyMoved
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.unit import Unit


def crown_acts(world: World) -> None:
    for seat, nation in world.living():
        expedition = nation.relations.expedition
        if expedition is None or world.turn < expedition.sails_at:
            continue
        colony = next((each for each in world.colonies_of(seat) if each.id == expedition.colony), None)
        if colony is None:
            _set_sail(world, seat, expedition)
        elif expedition.way:
            _advance(world, expedition, colony)
        else:
            _assault(world, expedition, colony)


def _set_sail(world: World, seat: int, expedition: Expedition) -> None:
    """An army whose colony has gone to another takes ship again, and is out of sight for a turn."""
    colony = greatest(world.colonies_of(seat))
    if expedition.area or colony is None:
        expedition.colony, expedition.area, expedition.way = None, None, []
        expedition.sails_at = world.turn + 1
        return
    first, *way = approach(world.land, colony.area, world.nations[seat].start, world.rules.diplomacy.crown)
    expedition.colony, expedition.area, expedition.way = colony.id, first, way
    world.tell(seat, RoyalArmyMoved("sighted", first, colony.name, len(expedition.army.fighters)))


def _advance(world: World, expedition: Expedition, colony: Colony) -> None:
    land, before = world.land, expedition.area
    assert before
    covered = stride(land, expedition.way, before, world.rules.diplomacy.crown)
    expedition.area = area = expedition.way[covered - 1]
    del expedition.way[:covered]
    if land.terrain_at(before) == Terrain.OCEAN != land.terrain_at(area):
        world.tell(colony.seat, RoyalArmyMoved("landed", area, colony.name, len(expedition.army.fighters)))


def _assault(world: World, expedition: Expedition, colony: Colony) -> None:
    seat = colony.seat
    assert expedition.area
    record = storm(world, colony, expedition.army, [], expedition.area)
    left = _bury(world, seat, expedition, record, ATTACKER)
    expedition.assaults_left -= 1
    if record.winner == ATTACKER:
        _put_down(world, colony)
    elif left and expedition.assaults_left:
        world.tell(seat, RoyalArmyMoved("repulsed", expedition.area, colony.name, left))
    else:
        _set_free(world, seat)


def sally(world: World, seat: int, party: list[Unit], target: LandedArmy) -> None:
    """The rebel attacks it in the field. Whatever is left of it marches on."""
    expedition = world.nations[seat].relations.expedition
    assert expedition
    record = clash(world, target.area, None, (army_of(seat, party), target.army), (party, []))
    if not _bury(world, seat, expedition, record, DEFENDER):
        _set_free(world, seat)


def _bury(world: World, seat: int, expedition: Expedition, record: Record, side: Side) -> int:
    """Returns how many are left."""
    left = list(expedition.army.fighters)
    for fighter in record.losses(side):
        left.remove(fighter)
        world.nations[seat].levels_destroyed += fighter.level
    expedition.army = replace(expedition.army, fighters=tuple(left))
    return len(left)


def _set_free(world: World, seat: int) -> None:
    world.nations[seat].relations.expedition = None
    world.tell_all(IndependenceChanged(seat, "won"))


def _put_down(world: World, colony: Colony) -> None:
    """The nation keeps the colony, sacked, and is a subject again."""
    rules, relations = world.rules.diplomacy, world.nations[colony.seat].relations
    plunder = colony.stores.share(rules.crown.plunder)
    colony.stores -= plunder
    colony.contentment = min(colony.contentment, world.rules.colonies.conquered_contentment)
    relations.independent, relations.expedition = False, None
    relations.may_rebel_from = world.turn + rules.independence.again_after
    world.tell(colony.seat, ColonySacked(colony.name, colony.area, plunder))
    world.tell_all(IndependenceChanged(colony.seat, "lost"))
