"""``python -m tests.benchmarks.balance.throne``: every balance target of Broken Throne, with its figure."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from dragons_server.games.throne.game import GAME
from dragons_server.simulation import LiveMatch, Setup
from tests.benchmarks.balance.targets import share, show

LADDER = (("hard", "normal"), ("normal", "easy"), ("easy", "random"))


class Ending(NamedTuple):
    """``seat`` and ``bot`` are the winner's, and None unless it took every rival city."""

    seat: int | None
    bot: str | None
    minutes: float
    first_out: float


def new_match(rule_file, bots, seed):
    options = GAME.declaration.checked({}, len(bots))
    return LiveMatch(Setup("throne", bots, options, GAME.load_rules(rule_file)), seed)


def play(rule_file, game):
    bots, seed = game
    match = new_match(rule_file, bots, seed)
    while not (outcome := match.world.outcome):
        match.step()
    seat = outcome.winners[0] if outcome.ended_by == "last_standing" else None
    minute, ticks = GAME.tick_seconds(match.world) / 60, match.world.tick
    first_out = min(filter(None, outcome.out_at), default=ticks)
    return Ending(seat, None if seat is None else bots[seat], ticks * minute, first_out * minute)


def show_four(run, seeds):
    endings = run((["normal"] * 4, seed) for seed in seeds)
    minutes = [ending.minutes for ending in endings]
    show("Four normal bots finish", share(endings, lambda ending: ending.bot is not None), 90, 100)
    show("Median minutes", median(minutes), 10, 20, "")
    print("Quartiles of the minutes:", *(f"{each:.1f}" for each in quantiles(minutes)))
    print(f"Median minute of the first fall: {median(ending.first_out for ending in endings):.1f}")
    wins = Counter(ending.seat for ending in endings)
    for seat in range(4):
        show(f"Wins of seat {seat}", 100 * wins[seat] / len(endings), 15, 35)


def show_duels(run, seeds):
    for better, worse in LADDER:
        pairs = ([better, worse], [worse, better])
        endings = run((bots, seed) for seed in seeds[: max(1, len(seeds) // 2)] for bots in pairs)
        show(f"{better} beats {worse}", share(endings, lambda ending, bot=better: ending.bot == bot), 70, 100)


def show_speed(rule_file, seed):
    """In processor time, so that other programs do not count."""
    match, thoughts, views = new_match(rule_file, ["hard"] * 8, seed), [], []

    class Timed(NamedTuple):
        bot: object

        def act(self, view):
            began = process_time()
            command = self.bot.act(view)
            thoughts.append(1000 * (process_time() - began))
            return command

    match.bots = [Timed(bot) for bot in match.bots]
    while not match.world.outcome:
        match.step()
        began = process_time()
        GAME.view(match.world, 0)
        views.append(1000 * (process_time() - began))
    show("A hard bot's thought, median", 1000 * median(thoughts), 0, 1000, "µs")
    show("A hard bot's thought, p99", 1000 * quantiles(thoughts, n=100)[-1], 0, 2000, "µs")
    show("A view, median", 1000 * median(views), 0, 200, "µs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("four", "duels", "speed"))
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", type=int, default=20_000, help="the first one")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rules", type=Path)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        for name, part in (("four", show_four), ("duels", show_duels)):
            if asked.only in (None, name):
                part(
                    lambda games: list(pool.map(partial(play, asked.rules), games)),
                    range(asked.seed, asked.seed + asked.games),
                )
    if asked.only in (None, "speed"):
        show_speed(asked.rules, asked.seed)


if __name__ == "__main__":
    main()
