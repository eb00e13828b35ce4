"""Lets bots fly in the builder's tiny skies."""

from dragons_server.bots.registry import new_bot
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import view_of
from shared.dice import Dice
from shared.games.skysiege.clock import ticks
from tests.dragons_server.games.skysiege.builder import world_of

THINKERS = ("easy", "normal", "hard")
LATE = ticks(600)
"""No level still leaves roosts alone."""


def sky_of(changes=None, *, tick=1, **terms):
    """Nobody has gold unless ``changes`` gives it."""
    world = world_of({"gold.start": 0, "flight.drag": 0.6, **(changes or {})}, **terms)
    world.tick = tick
    return world


def bot_of(level, seed=0):
    return new_bot("skysiege", level, Dice.seeded(seed))


def fly(world, levels, seconds, until=lambda: False):
    """The events, while bots of these levels have the first seats."""
    bots, events = [bot_of(level, seat) for seat, level in enumerate(levels)], []
    for _ in range(ticks(seconds)):
        for seat, bot in enumerate(bots):
            if world.tick >= getattr(bot, "acts_at", 0) and (command := bot.act(view_of(world, seat))):
                events += apply(world, seat, command)
        events += advance(world)
        if until():
            break
    return events


def errand_of(world, level, seat=0):
    bot = bot_of(level)
    bot.act(view_of(world, seat))
    return bot.errand
