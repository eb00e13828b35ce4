"""A world whose armies already face each other."""

import msgspec

from dragons_server.games.newworld.sight import charted, update_knowledge
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.record import Field
from tests.dragons_server.games.newworld.battle.field import colony
from tests.dragons_server.games.newworld.builder import RULES, unit, world_of


def front(battles=1, seats=3, seed=0, enemies=(1,), **options):
    """Seat 0 has orders to attack its ``enemies``, by turns, in so many places."""
    world = world_of(teams=tuple(range(seats)), war=True, seed=seed, **options)
    for seat in range(seats):
        unit(world, seat, "settler", (14, 4 * seat))
    for place in range(battles):
        here, there = (2, 1 + 3 * place), (3, 1 + 3 * place)
        enemy = enemies[place % len(enemies)]
        target, *_ = [unit(world, enemy, kind, there) for kind in ("infantry", "infantry", "artillery")]
        leader = unit(world, 0, "leader", here, mission="destroy", target=target.id, goal=there)
        for kind in ("infantry", "infantry", "cavalry", "artillery"):
            unit(world, 0, kind, here, holder=leader)
    update_knowledge(world, charted(world))
    return world


def coast(seats=2, **options):
    """Seat 0 has orders to storm seat 1's fort, and to sink its ships."""
    world = world_of(teams=tuple(range(seats)), war=True, **options)
    for seat in range(seats):
        unit(world, seat, "settler", (2, 4 * seat))
    town = colony(world, 1, (13, 9), fort=2)
    leader = unit(world, 0, "leader", (12, 9), 2, mission="take", target=town.id, goal=town.area)
    for kind in ("infantry", "infantry", "infantry", "cavalry", "artillery", "artillery"):
        unit(world, 0, kind, leader.area, 3, holder=leader)
    prey, _ = [unit(world, 1, "ship", (17, 3)) for _ in range(2)]
    for _ in range(3):
        unit(world, 0, "ship", (18, 3), 2, mission="destroy", target=prey.id, goal=prey.area)
    update_knowledge(world, charted(world))
    return world


def position(view):
    """Of an ``OwnBattle``'s view, in JSON."""
    field = msgspec.json.decode(view, type=Field)
    battle = Battle.drawn_up(*field.armies, RULES.battle)
    for deed in field.deeds:
        battle.apply(deed)
    return battle
