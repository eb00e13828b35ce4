"""``python -m tests.benchmarks.balance.scenarios``: how six bots' Talisman ends under each scenario."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from dragons_server.games.talisman.game import GAME
from dragons_server.simulation import Match, Setup
from shared.games.talisman.scenarios.flagship import own_flagship
from shared.scenarios.flagship.events import FlagshipLeashed
from shared.scenarios.stack import flagship_sight, winter_sight
from tests.benchmarks.balance.targets import share, show

SEATS = 6
FLAGSHIP = {"flagship": True}
TRIALS = {
    "flagship": FLAGSHIP,
    "own": FLAGSHIP | {"flagship_disclosure": "own"},
    "owners": FLAGSHIP | {"flagship_disclosure": "owners"},
    "unleashed": FLAGSHIP | {"flagship_leash": "none"},
    "city": FLAGSHIP | {"flagship_leash": "city", "flagship_range": 1},
    "alongside": FLAGSHIP | {"flagship_victory": "alongside"},
    "winter": {"winter": True},
    "both": FLAGSHIP | {"winter": True},
}


class Ending(NamedTuple):
    how: str
    months: int
    overdue: bool
    """It outlasted the winter."""
    falls: list[str]
    leashed: int


def play(level, options, seed):
    options = GAME.declaration.checked(options, SEATS)
    match = Match(Setup("talisman", [level] * SEATS, options, GAME.load_rules(None)), seed)
    falls, leashed = [], 0
    while not (outcome := match.world.outcome):
        at_home = [(flagship := own_flagship(view)) and flagship.area == view.home for view in match.views]
        match.step()
        leashed += sum(isinstance(e, FlagshipLeashed) for realm in match.world.realms for e in realm.events)
        if sight := flagship_sight(match.views[0]):
            falls += [kind_of(fall, at_home[fall.seat]) for fall in sight.falls[len(falls) :]]
    months, winter = match.world.month - 1, winter_sight(match.views[0])
    return Ending(outcome.ended_by, months, bool(winter and months > winter.last_turn), falls, leashed)


def kind_of(fall, at_home):
    if fall.victor is None:
        return f"{fall.fate}, no victor"
    return "by a rival at home" if at_home else "by a rival in the open"


def counted(things):
    return ", ".join(f"{count} {thing}" for thing, count in Counter(things).most_common())


def report(name, level, endings):
    print(f"{name}: {len(endings)} games, median {median(e.months for e in endings):g} months")
    print(f"  ended by: {counted(e.how for e in endings)}")
    if falls := [fall for ending in endings for fall in ending.falls]:
        print(f"  falls: {counted(falls)}; pulled back by the leash: {sum(e.leashed for e in endings)}")
    if (name, level) == ("flagship", "normal"):
        show("  End by flagship", share(endings, lambda e: e.how == "flagship"), 80, 100)
    if "winter" in TRIALS[name]:
        show("  Over by the winter's last month", share(endings, lambda e: not e.overdue), 100, 100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TRIALS, nargs="+", default=list(TRIALS))
    parser.add_argument("--games", type=int, default=100, help="for each trial")
    parser.add_argument("--seed", type=int, default=20_000, help="the first one")
    parser.add_argument("--level", default="normal")
    parser.add_argument("--jobs", type=int, default=2)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    with ProcessPoolExecutor(asked.jobs) as pool:
        for name in asked.only:
            report(name, asked.level, list(pool.map(partial(play, asked.level, TRIALS[name]), seeds)))


if __name__ == "__main__":
    main()
