from collections import Counter

import pytest

from dragons_server.games.registry import GAMES
from tests.simulation.run import simulate
from tests.simulation.weather import COMMIT_FAULTS, COMMIT_POINTS, RATES

SEEDS = 250
MOST_SEEDS = 600
"""The rarest fault strikes in one seed of a hundred, so any change of code could move it past the first."""
ONCE_FAILED = {
    5: "a slow live game went four seconds unstored",
    122: "a second view of one turn used a revision again",
    128: "a lost connection took the answer to a late edit",
}
"""A seed's evening changes with the code, so each of these faults also has a test beside its fix."""


def test_the_promises_hold_through_every_kind_of_fault():
    scenarios = {scenario.name for game in GAMES.values() for scenario in game.declaration.scenarios}
    wanted = {
        *RATES,
        *(f"{fault} {point}" for fault in COMMIT_FAULTS for point in COMMIT_POINTS),
        *(f"no room for {point}" for point in ("save_plans", "add_turn", "add_frames", "save_game")),
        *(f"{what} of {name}" for what in ("game", "ending") for name in GAMES),
        *(f"game with {name}" for name in scenarios),
        *(f"upload refused: {code}" for code in ("turn_over", "old_revision", "server_fault")),
        *(f"player told: {what}" for what in ("too late", "unsure", "not saved")),
        *("full socket", "reconnection", "last call", "plan acknowledged", "turn resolved", "command done"),
        *("steps revealed", "move acknowledged", "move refused: stale_move", "battle resumed"),
        *("seat added", "seat added after a restart"),
    }
    hits = Counter()
    for seed in range(MOST_SEEDS):
        if seed < SEEDS or wanted - hits.keys():
            hits += simulate(seed)
    assert sorted(wanted - hits.keys()) == []
    reached = {what.removeprefix("commit ") for what in hits if what.startswith("commit ")}
    assert reached == set(COMMIT_POINTS)


@pytest.mark.parametrize("seed", ONCE_FAILED)
def test_a_seed_that_once_failed_holds(seed):
    assert simulate(seed)["restart"]


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_a_seed_gives_the_same_evening_again(seed):
    first, second = [], []
    assert simulate(seed, first.append) == simulate(seed, second.append)
    assert [line.split()[:4] for line in first] == [line.split()[:4] for line in second]
