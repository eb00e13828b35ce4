"""``python -m tests.benchmarks.balance.newworld_pace``: when things happen in the default game of four."""

import argparse
from statistics import median

from shared.games.newworld.battle.events import ColonyFell
from shared.games.newworld.events import ColonySighted
from shared.games.newworld.units.unit import SOLDIERS
from tests.dragons_server.bots.newworld.sparring import Table

LEVELS = ["hard", "hard", "normal", "easy"]


def played(seed):
    """The turn of each first, and the most soldiers that one nation had."""
    table, firsts, soldiers = Table(LEVELS, seed), {}, 0
    world = table.world
    while not world.outcome:
        turn = world.turn
        table.play(1)
        events = [type(event) for nation in world.nations for event in nation.events]
        happened = {
            "A rival's colony is sighted": ColonySighted in events,
            "A nation has three colonies": any(
                len(world.colonies_of(seat)) > 2 for seat, _ in world.living()
            ),
            "A centre reaches level 4": any(colony.level == 4 for colony in world.colonies.values()),
            "A war begins": any(nation.war for nation in world.nations),
            "A colony is taken": ColonyFell in events,
        }
        firsts = {name: turn for name, has in happened.items() if has} | firsts
        for seat, _ in world.living():
            soldiers = max(soldiers, sum(unit.kind in SOLDIERS for unit in world.units_of(seat)))
    return firsts, soldiers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=20_000, help="the first")
    parser.add_argument("--games", type=int, default=20)
    arguments = parser.parse_args()
    games = [played(arguments.seed + game) for game in range(arguments.games)]
    for name in dict.fromkeys(name for firsts, _ in games for name in firsts):
        turns = [firsts[name] for firsts, _ in games if name in firsts]
        print(f"{name}: in {len(turns)} of {len(games)} games, earliest {min(turns)}, median {median(turns)}")
    print(f"Most soldiers of one nation: {max(soldiers for _, soldiers in games)}")


if __name__ == "__main__":
    main()
