"""Every registered game some way into play, at each of the conformance suite's tables."""

from functools import cache

import msgspec

from dragons_server.games.registry import GAMES
from tests.dragons_server.games.test_conformance import Subject, facts_of

TABLES = [(name, table) for name in GAMES for table in facts_of(name).TABLES]
STEPS = 7


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def position(name, table):
    """The subject, its match, and the orders that its bots would now give, by seat. None may be changed."""
    subject = Subject(name, table)
    match = subject.match(1)
    orders = []
    for _ in range(STEPS):
        if subject.game.declaration.live:
            orders += [(seat, plain(wish)) for seat, wish in subject.wishes(match) if wish]
            match.step()
        else:
            plans = match.plans()
            orders += enumerate(map(plain, plans))
            match.resolve(plans)
    return subject, match, orders[::-1]


def check_storable(game, world, seats):
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=game.world_type) == world
    for seat in range(seats):
        view = game.view(world, seat)
        msgspec.json.decode(msgspec.json.encode(view), type=type(view))
        if not game.declaration.live:
            msgspec.json.decode(msgspec.json.encode(game.standing_plan(view)), type=game.plan_type)
