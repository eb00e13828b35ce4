"""Tiny worlds, drawn as text."""

import re

from dragons_server.games.throne.game import GAME
from dragons_server.games.throne.world import Realm, World
from shared.dice import Dice
from shared.games.throne.terrain import SETTLEMENTS, Terrain

RULES = GAME.load_rules(None)
SIGNS = dict(zip(".tCf^~#", Terrain, strict=True))


def world_of(*rows, points=1000, teams=None, seed=0, rules=RULES):
    """A square is a sign, then an owner from ``a``, then troops: ``Ca5`` is seat 0's city with five."""
    cells = [re.fullmatch(r"(.)([a-h]?)(\d*)", cell).groups() for row in rows for cell in row.split()]
    terrain = [SIGNS[sign] for sign, _, _ in cells]
    owners = [ord(owner) - ord("a") if owner else None for _, owner, _ in cells]
    teams = teams or range(1 + max(owner or 0 for owner in owners))
    return World(
        rules=rules,
        dice=Dice.seeded(seed),
        width=len(cells) // len(rows),
        height=len(rows),
        pace=100,
        last_tick=None,
        terrain=terrain,
        owners=owners,
        troops=[int(troops or 0) for _, _, troops in cells],
        ready_at={square: 1 for square, ground in enumerate(terrain) if ground in SETTLEMENTS},
        realms=[Realm(team, points) for team in teams],
    )


def do(world, command, seat=0):
    """The events, with nothing hidden."""
    return GAME.told(GAME.apply(world, seat, command), None, True)


def wait(world, ticks):
    for _ in range(ticks):
        GAME.advance(world)


def near(count, trials, chance):
    """Whether ``count`` is within four standard deviations of what ``chance`` would give."""
    return abs(count - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5
