"""One move: the ground's toll, then the battle, then the claim."""

from dragons_server.games.throne.ending import fall
from dragons_server.games.throne.world import World
from shared.dice import Dice
from shared.games.throne.commands import Move
from shared.games.throne.events import Event, Fought, Moved, Taken
from shared.games.throne.formulas import is_gift, most_turned_back, round_chance
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View


def march(world: World, view: View, seat: int, move: Move) -> list[Event]:
    """``move`` is checked and paid for."""
    source, target, holder = move.source, move.target, world.owners[move.target]
    turned_back, swallowed = _toll(world, world.terrain[target], move.troops)
    events: list[Event] = [Moved(seat, source, target, move.troops, turned_back, swallowed)]
    world.troops[source] -= move.troops - turned_back
    arrived = move.troops - turned_back - swallowed
    if holder == seat or is_gift(view, target):
        world.troops[target] += arrived
        return events
    if arrived and holder is not None and (defenders := world.troops[target]):
        chance = round_chance(world.rules, world.terrain[source], world.terrain[target])
        left, standing = _battle(world.dice, arrived, defenders, chance)
        events.append(
            Fought(
                seat,
                source,
                target,
                holder,
                left > 0,
                arrived,
                arrived - left,
                defenders,
                defenders - standing,
            )
        )
        arrived, world.troops[target] = left, standing
    return events + _claim(world, seat, target, arrived) if arrived else events


def _toll(world: World, ground: Terrain, troops: int) -> tuple[int, int]:
    """How many are turned back, and how many swallowed."""
    hazards = world.rules.hazards
    if ground is Terrain.MOUNTAIN and world.dice.chance(hazards.mountain_chance):
        return world.dice.between(1, most_turned_back(world.rules, troops)), 0
    return 0, int(ground is Terrain.SWAMP and world.dice.chance(hazards.swamp_chance))


def _battle(dice: Dice, attackers: int, defenders: int, chance: int) -> tuple[int, int]:
    """Who is left on each side."""
    while attackers and defenders:
        if dice.chance(chance):
            defenders -= 1
        else:
            attackers -= 1
    return attackers, defenders


def _claim(world: World, seat: int, square: int, troops: int) -> list[Event]:
    loser, ground = world.owners[square], world.terrain[square]
    world.owners[square], world.troops[square] = seat, troops
    if ground not in SETTLEMENTS:
        return []
    events: list[Event] = [Taken(seat, square, ground, loser)]
    if loser is not None and not world.player(loser).cities:
        events.append(fall(world, loser, seat))
    return events
