"""The game that one seed plays: any that is registered, as small and short as its options allow."""

import dataclasses
from functools import cache

from msgspec import msgpack

from dragons_server.games.registry import GAMES
from tests.dragons_server.games.test_conformance import facts_of
from tests.dragons_server.real_games import LIMITS

WORLDS = 4
"""Making a map takes longer than a whole run, so seeds share a few."""
SEATS = 3
AT_FULL_SPEED = 0.05
"""The share of streamed games that tick at their own rate, which costs several times as much."""
SLOW_TICK_SECONDS = 0.4


@cache
def _rules(name):
    return GAMES[name].load_rules(None)


@cache
def _first_world(name, options, teams, seed, ticks_left):
    """With ``ticks_left``, a live game that has been left alone until so near its end."""
    game = GAMES[name]
    world = game.setup(_rules(name), dict(options), list(teams), seed)
    past = [msgpack.encode(world)]
    while ticks_left and not game.outcome(world):
        game.advance(world)
        past.append(msgpack.encode(world))
    return past[max(0, len(past) - 1 - ticks_left)]


class Setting:
    def __init__(self, seed, random):
        self.name = list(GAMES)[seed % len(GAMES)]
        declaration = GAMES[self.name].declaration
        self.live = declaration.live
        self.players = random.choice((1, 2, 2, 2, 3))
        self.bots = [random.choice(("random", "easy"))] * (SEATS - self.players)
        self.spectators = int(random.random() < 0.2)
        self.world_seed = bytes([random.randrange(WORLDS)])
        ends = random.random() < 0.4
        self._ticks_left = random.choice((3, 8)) if self.live and ends else 0

        offered = {option.key: option for option in declaration.options}
        wishes = {"pace": random.choice((25, 100, 100, 130, 300))}
        wishes |= {key: offered[key].low for key in ("width", "height", "wait_seconds") if key in offered}
        if ends:
            wishes |= {key: 1 if self.live else 3 for key in offered if key.endswith(LIMITS)}
        self._world_wishes = {key: wish for key, wish in wishes.items() if key in offered}
        self._world_wishes |= {each.name: True for each in declaration.scenarios if random.random() < 0.3}
        table_wishes = {
            "turn_seconds": random.choice((5, 5, 5, 0)),
            "end_when_ready": random.random() < 0.8,
            "caretaker_after": 1,
            "caretaker_seconds": 2,
            "battle_seconds": 10,
            "full_sight": random.random() < 0.5,
        }
        self.options = self._world_wishes | {
            key: wish for key, wish in table_wishes.items() if key in offered
        }
        plain = not declaration.scenarios_in(declaration.checked(self.options, SEATS))
        self.at_war = "battle_seconds" in offered and plain and random.random() < 0.6
        """Whether it begins with battles by hand at the end of the first turn."""
        self.game = dataclasses.replace(
            GAMES[self.name], load_rules=lambda _: _rules(self.name), setup=self._setup
        )
        self.latecomers = int(bool(declaration.sides) and random.random() < 0.6)
        self.streamed = self.live and self.game.stream is not None
        if self.streamed and random.random() < 1 - AT_FULL_SPEED:
            self.game = dataclasses.replace(self.game, tick_seconds=lambda world: SLOW_TICK_SECONDS)

    def _setup(self, rules, options, teams, seed):
        game = GAMES[self.name]
        if self.at_war:
            return facts_of(self.name).world_at_war(len(teams), self.world_seed)
        # The table's options are left out, as they would multiply the worlds and change none.
        options = tuple(game.declaration.checked(self._world_wishes, len(teams)).items())
        packed = _first_world(self.name, options, tuple(teams), seed, self._ticks_left)
        return msgpack.decode(packed, type=game.world_type)
