"""What a seat knows of treaties and of the mother country's armies."""

from msgspec.structs import replace

from dragons_server.games.newworld.diplomacy.approach import turns_on_the_way
from dragons_server.games.newworld.diplomacy.state import Expedition
from dragons_server.games.newworld.world import World
from shared.games.newworld.diplomacy.crown import RoyalArmy, Stage
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.view import Player
from shared.grid.geometry import Mask


def with_relations(world: World, seat: int | None, other: int, player: Player) -> Player:
    """Independence is known to all, and a treaty only to the two who made it."""
    theirs = world.nations[other].relations
    if seat is None:
        return replace(player, independent=theirs.independent)
    return replace(
        player,
        level=world.level(seat, other),
        offered_until=world.nations[seat].relations.offers.get(other),
        asking_until=theirs.offers.get(seat),
        independent=theirs.independent,
    )


def see_royal_armies(world: World, seat: int, sight: Mask) -> None:
    world.nations[seat].relations.seen_armies = [
        _in_full(world, each) if each.against == seat else each
        for each in royal_armies(world)
        if each.against == seat or (each.area and sight[each.area[1], each.area[0]])
    ]


def royal_armies(world: World) -> tuple[RoyalArmy, ...]:
    return tuple(
        RoyalArmy(expedition.id, seat, _stage(world, expedition), expedition.area, expedition.army)
        for seat, nation in world.living()
        if (expedition := nation.relations.expedition)
    )


def _stage(world: World, expedition: Expedition) -> Stage:
    if expedition.area is None:
        return "mustering"
    return "at_sea" if world.land.terrain_at(expedition.area) == Terrain.OCEAN else "ashore"


def _in_full(world: World, seen: RoyalArmy) -> RoyalArmy:
    """As the turn ends."""
    expedition = world.nations[seen.against].relations.expedition
    assert expedition
    goal = next((each.area for each in world.colonies.values() if each.id == expedition.colony), None)
    due = expedition.sails_at
    if seen.area:
        crown = world.rules.diplomacy.crown
        due = world.turn + 1 + turns_on_the_way(world.land, expedition.way, seen.area, crown)
    return replace(seen, goal=goal, due=due, assaults_left=expedition.assaults_left)
