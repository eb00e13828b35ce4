"""How often each of New World's ready-made nations wins, among four ``hard`` bots."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

import msgspec
from msgspec.structs import replace

from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.glory.scoring import tally_of
from shared.games.newworld.battle.events import ColonyFell
from shared.games.newworld.diplomacy.ladder import NEUTRAL
from shared.games.newworld.glory.points import Tally, reckon
from tests.benchmarks.balance.targets import share, show
from tests.dragons_server.bots.newworld.sparring import Table

SEATS = 4
LEAST, MOST = 12, 40


class Played(msgspec.Struct):
    seed: int
    winners: list[int]
    tallies: list[Tally]
    firsts: dict[str, int]
    dropped: int


def play(seed):
    table, firsts = Table(["hard"] * SEATS, seed), {}
    world = table.world
    while not world.outcome:
        turn = world.turn
        table.play(1)
        happened = {
            "A treaty is made": any(world.level(a, b) > NEUTRAL for a in range(SEATS) for b in range(a)),
            "A deal is struck on the market": any(each.commerce.traded for each in world.nations),
            "A war begins": any(each.war for each in world.nations),
            "A colony is taken": any(
                isinstance(e, ColonyFell) for each in world.nations for e in each.events
            ),
            "Independence is declared": any(each.relations.independent for each in world.nations),
        }
        firsts = {name: turn for name, has in happened.items() if has} | firsts
    tallies = [tally_of(world, seat) for seat in range(SEATS)]
    return Played(seed, list(world.outcome.winners), tallies, firsts, len(table.dropped))


def recorded(path):
    lines = path.read_bytes().splitlines() if path and path.exists() else []
    return [msgspec.json.decode(line, type=Played) for line in lines]


def nations(arguments):
    """Games that are already in the record are not played again."""
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    games = [game for game in recorded(arguments.record) if game.seed in seeds]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for game in pool.map(play, sorted(set(seeds) - {game.seed for game in games})):
            games.append(game)
            if arguments.record:
                with arguments.record.open("ab") as file:
                    file.write(msgspec.json.encode(game) + b"\n")
    return report(games)


def rescore(arguments):
    """The recorded games under today's bonuses. It is a guess, as bots heed the scores while they play."""
    glory, games = GAME.load_rules(None).glory, recorded(arguments.record)
    if not games:
        raise SystemExit("rescore needs a --record that the part nations has written")
    charters = {each.name: each for each in glory.nations.values()}
    for game in games:
        game.tallies = [replace(each, charter=charters[each.charter.name]) for each in game.tallies]
        totals = [each.total for each in reckon(glory.abilities, game.tallies)]
        game.winners = [seat for seat, total in enumerate(totals) if total == max(totals)]
    return report(games)


def report(games):
    rules, wins, abilities = GAME.load_rules(None).glory.abilities, defaultdict(list), defaultdict(list)
    for game in games:
        for seat, points in enumerate(reckon(rules, game.tallies)):
            wins[game.tallies[seat].charter.name].append(seat in game.winners)
            for ability, worth in points.abilities.items():
                abilities[ability].append(worth)
    for name, results in sorted(wins.items()):
        show(f"Wins of {name}, in {len(results)} games", share(results, bool), LEAST, MOST)
    print("Mean points:", ", ".join(f"{key} {mean(each):.0f}" for key, each in sorted(abilities.items())))
    for name in dict.fromkeys(name for game in games for name in game.firsts):
        turns = [game.firsts[name] for game in games if name in game.firsts]
        print(f"{name}: in {len(turns)} of {len(games)} games, earliest {min(turns)}, median {median(turns)}")
    tallies = [each for game in games for each in game.tallies]
    risen = [each.independent for each in tallies if not each.loyal]
    print(f"Nations that rose: {len(risen)} of {len(tallies)}, and {sum(risen)} ended independent")
    print(f"Dropped orders: {sum(game.dropped for game in games)}")
    return all(LEAST <= share(results, bool) <= MOST for results in wins.values())
