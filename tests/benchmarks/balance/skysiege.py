"""``python -m tests.benchmarks.balance.skysiege``: every balance target of Sky Siege, with its figure."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from itertools import combinations, product
from math import log
from pathlib import Path
from statistics import mean, median, quantiles
from time import process_time

import msgspec

from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import Sight
from shared.games.skysiege.declaration import MOST_A_SIDE
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.rule_file import load_rules
from tests.benchmarks.balance import skysiege_trials
from tests.benchmarks.balance.targets import share, show

LADDER = (("hard", "normal"), ("normal", "easy"), ("easy", "random"))
A_SIDE = 4
DUELS = 20


class Record:
    """Trials that a file already has, under the same rules and maps, are not played again."""

    def __init__(self, book, path, pool):
        self.book, self.path, self.pool = book, path, pool
        self.rules = sha256(msgspec.json.encode(book)).hexdigest()[:12]
        lines = map(json.loads, path.read_text().splitlines()) if path and path.exists() else ()
        self.results = {tuple(trial): result for rules, trial, result in lines if rules == self.rules}

    def __call__(self, trials):
        new = [trial for trial in trials if trial not in self.results]
        for trial, result in zip(new, self.pool.map(partial(play, self.book), new), strict=True):
            self.results[trial] = result
            if self.path:
                with self.path.open("a") as file:
                    print(json.dumps([self.rules, trial, result]), file=file)
        return [self.results[trial] for trial in trials]


def play(book, trial):
    return getattr(skysiege_trials, trial[0])(book, *trial[1:])


def show_four(run, seeds):
    for sky in run.book.maps:
        endings = run([("game", sky, "normal", "normal", A_SIDE, seed) for seed in seeds])
        minutes = [ending["minutes"] for ending in endings]
        deaths = sum((Counter(ending["deaths"]) for ending in endings), Counter())
        print(f"{sky}, {len(endings)} games of four normal bots a side")
        show("Finished", share(endings, lambda ending: ending["finished"]), 80, 100)
        show("Median minutes", median(minutes), 10, 20, "")
        for side in (0, 1):
            show(f"Wins of side {side}", share(endings, lambda end, side=side: end["winner"] == side), 0, 60)
        print("Quartiles of the minutes:", *(f"{each:.1f}" for each in quantiles(minutes)))
        print("Deaths:", *(f"{cause} {count / deaths.total():.1%}" for cause, count in deaths.most_common()))


def show_ladder(run, seeds):
    """Each seed is played from both sides, and the maps take turns."""
    skies = list(run.book.maps)
    for levels in LADDER:
        trials = [
            ("game", skies[seed % len(skies)], levels[side], levels[1 - side], A_SIDE, seed)
            for seed in seeds[: len(seeds) // 2]
            for side in (0, 1)
        ]
        endings = run(trials)
        wins = [ending["winner"] == number % 2 for number, ending in enumerate(endings)]
        show(f"{levels[0]} beats {levels[1]}, {len(wins)} games", share(wins, bool), 70, 100)
        print(f"Finished: {share(endings, lambda ending: ending['finished']):.0f}%")


def equal_gold(book, first, second):
    """The smallest bands that cost about the same."""
    ratio = book.rules.breeds[first].price / book.rules.breeds[second].price
    bands = product(range(1, MOST_A_SIDE + 1), repeat=2)
    return min(bands, key=lambda band: abs(log(ratio * band[0] / band[1])))


def show_duels(run, seeds, title, bands):
    """Gives the pairs in which the first breed wins most duels."""
    wins = {}
    for first, second in combinations(BREEDS, 2):
        firsts, seconds = bands(first, second)
        sides = run([("duel", first, firsts, second, seconds, seed) for seed in seeds])
        wins[first, second], wins[second, first] = (100 * sides.count(side) / len(sides) for side in (0, 1))
    print(f"{title:<12}", *(f"{breed:>7}" for breed in BREEDS))
    for breed in BREEDS:
        print(
            f"{breed:<12}",
            *(f"{wins[breed, other]:6.0f}%" if other != breed else " " * 7 for other in BREEDS),
        )
    return {pair for pair, percent in wins.items() if percent > 50}


def show_breeds(run, seeds):
    seeds = range(seeds[0], seeds[0] + DUELS)
    alone = show_duels(run, seeds, "One to one", lambda first, second: (1, 1))
    banded = show_duels(run, seeds, "Equal gold", partial(equal_gold, run.book))
    unbeaten = set(BREEDS) - {loser for _, loser in alone | banded}
    show("Breeds that no other beats", len(unbeaten), 0, 0, "")
    useless = set(BREEDS) - {winner for winner, _ in alone | banded}
    show("Breeds that beat no other", len(useless), 0, 0, "")
    for breed in BREEDS:
        percent, seconds = map(mean, zip(*run([("siege", breed, seed) for seed in seeds]), strict=True))
        print(f"One {breed} brings down {percent:.0f}% of a tower, in {seconds:.1f} s")


def show_speed(run, seeds):
    """In processor time, so that other programs do not count."""
    seats, thoughts = range(2 * MOST_A_SIDE), []
    trial = skysiege_trials.Trial(run.book, {}, [0, 1] * MOST_A_SIDE, ["hard"] * len(seats), seeds[0])
    while trial.world.tick < 5400 and not trial.world.outcome:
        views, began = list(map(Sight(trial.world).view, seats)), process_time()
        commands = [bot.act(view) for bot, view in zip(trial.bots, views, strict=True)]
        thoughts.append(1000 * (process_time() - began))
        for seat, command in enumerate(commands):
            if command is not None:
                apply(trial.world, seat, command)
        advance(trial.world)
    show("Sixteen hard bots in a tick, mean", mean(thoughts), 0, 1.5, "ms")
    show("Sixteen hard bots in a tick, p99", quantiles(thoughts, n=100)[-1], 0, 3, "ms")


PARTS = {"breeds": show_breeds, "speed": show_speed, "ladder": show_ladder, "four": show_four}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--games", type=int, default=50, help="for each figure")
    parser.add_argument("--seed", type=int, default=20_000, help="the first one")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rules", type=Path)
    parser.add_argument("--record", type=Path, help="a file to go on from; delete it when the code changes")
    asked = parser.parse_args()
    if asked.games < 2:
        parser.error("--games must be at least 2")
    with ProcessPoolExecutor(asked.jobs) as pool:
        run = Record(load_rules(asked.rules), asked.record, pool)
        for name, part in PARTS.items():
            if asked.only in (None, name):
                part(run, range(asked.seed, asked.seed + asked.games))


if __name__ == "__main__":
    main()
