"""A world whose armies already face each other."""

import msgspec

from dragons_server.games.newworld.land.sight import charted, update_knowledge
from shared.games.newworld.battle.board import Battle
from shared.games.newworld.battle.record import Field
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


def position(view):
    """Of an ``OwnBattle``'s view, in JSON."""
    field = msgspec.json.decode(view, type=Field)
    battle = Battle.drawn_up(*field.armies, RULES.battle)
    for deed in field.deeds:
        battle.apply(deed)
    return battle
