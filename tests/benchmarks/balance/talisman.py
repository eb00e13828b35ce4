"""``python -m tests.benchmarks.balance.talisman``: every balance target of Talisman, with its figure."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from dragons_server.bots.talisman.levels import LEVELS
from dragons_server.bots.talisman.tempers import STYLES
from dragons_server.games.talisman.game import GAME
from dragons_server.games.talisman.studies import skills
from dragons_server.simulation import Match, Setup
from shared.dice import Dice
from shared.games.talisman.rules import SCHOOLS
from tests.benchmarks.balance.talisman_tricks import TRICKS
from tests.benchmarks.balance.targets import share, show

MAPS = [f"FA1R{number:02}-32x24" for number in range(10)]
LADDER = (("hard", "normal", 70), ("normal", "easy", 70), ("easy", "random", 90))


class Game(NamedTuple):
    bots: list[str]
    seed: int
    map_code: str = ""


class Ending(NamedTuple):
    """``seat``, ``bot``, ``home`` and ``school`` are the winner's."""

    seat: int
    bot: str
    home: tuple[int, int]
    school: str
    how: str
    months: int
    first_out: int | None


def play(rule_file, game):
    rules, seats = GAME.load_rules(rule_file), len(game.bots)
    options = GAME.declaration.checked({"map_code": game.map_code}, seats)
    match = Match(Setup("talisman", ["idle"] * seats, options, rules), game.seed)
    makers = LEVELS | TRICKS
    match.bots = [makers[bot](Dice.seeded(game.seed, "bot", seat)) for seat, bot in enumerate(game.bots)]
    while not (outcome := match.world.outcome):
        match.resolve(match.plans())
    seat = outcome.ranks.index(1)
    realm = match.world.realms[seat]
    school = max(SCHOOLS, key=skills(rules, realm).get)
    first_out = min(filter(None, outcome.out_at), default=None)
    return Ending(
        seat, game.bots[seat], realm.home, school, outcome.ended_by, match.world.month - 1, first_out
    )


def six(seed, map_code=""):
    """The styles take the seats in turn."""
    styles = list(STYLES)
    return Game([f"hard:{styles[(seed + seat) % len(styles)]}" for seat in range(6)], seed, map_code)


def show_six(run, seeds):
    endings = run(map(six, seeds))
    show("End before the month limit", share(endings, lambda e: e.how != "limit"), 90, 100)
    show("End by the Talisman", share(endings, lambda e: e.how == "talisman"), 60, 100)
    show("Median months", median(e.months for e in endings), 40, 80, "")
    show("Nobody out before month 20", share(endings, lambda e: (e.first_out or 20) >= 20), 80, 100)
    for field, values, low, high in (
        ("seat", range(6), 10, 24),
        ("bot", [f"hard:{style}" for style in STYLES], 10, 40),
        ("school", SCHOOLS, 1, 100),
    ):
        wins = Counter(getattr(ending, field) for ending in endings)
        for value in values:
            show(f"Wins of {field} {value}", 100 * wins[value] / len(endings), low, high)


def show_duels(run, seeds):
    def wins(bot, other):
        pairs = ([bot, other], [other, bot])
        games = [Game(bots, seed) for seed in seeds[: max(1, len(seeds) // 2)] for bots in pairs]
        return share(run(games), lambda ending: ending.bot == bot)

    for better, worse, least in LADDER:
        show(f"{better} beats {worse}", wins(better, worse), least, 100)
    for trick in ("rush", "top tax", "homebody"):
        show(f"{trick} beats hard", wins(trick, "hard"), 0, 40)
    show("The lowest heat beats the highest", wins("coldest", "hottest"), 10, 90)


def show_maps(run, seeds):
    for code in MAPS:
        homes = Counter(ending.home for ending in run(six(seed, code) for seed in seeds))
        show(f"Wins of the best home on {code}", 100 * max(homes.values()) / len(seeds), 0, 35)


def main():
    parts = {"six": show_six, "duels": show_duels, "maps": show_maps}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=200, help="for each figure, and on each map")
    parser.add_argument("--seed", type=int, default=20_000, help="the first one")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--rules", type=Path)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        for name in [asked.only] if asked.only else parts:
            parts[name](
                lambda games: list(pool.map(partial(play, asked.rules), games)),
                range(asked.seed, asked.seed + asked.games),
            )


if __name__ == "__main__":
    main()
