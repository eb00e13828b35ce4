"""Bots play New World through its GAME object, their plans checked like any upload."""

import msgspec

from dragons_server.bots.newworld.levels import LEVELS
from dragons_server.games.newworld.game import GAME
from shared.dice import Dice


class Table:
    def __init__(self, levels, seed=0, world=None, **options):
        options = GAME.declaration.checked(options, len(levels))
        self.world = world or GAME.setup(
            GAME.load_rules(None), options, range(len(levels)), seed.to_bytes(16)
        )
        self.bots = [LEVELS[level](Dice.seeded(seed, seat)) for seat, level in enumerate(levels)]
        self.dropped = []

    def views(self):
        return [GAME.view(self.world, seat) for seat in range(len(self.bots))]

    def plans(self):
        plans = []
        for bot, view in zip(self.bots, self.views(), strict=True):
            upload = msgspec.json.decode(msgspec.json.encode(bot.plan(view)))
            plan, dropped = GAME.check_plan(view, GAME.standing_plan(view), upload)
            plans.append(plan)
            self.dropped += dropped
        return plans

    def play(self, turns=10_000):
        for _ in range(turns):
            if self.world.outcome:
                break
            GAME.advance(self.world, self.plans())
        return self
