"""A month of Talisman between ``normal`` bots, with no server: thinking, resolving and all views."""

import time
from statistics import median

from dragons_server.games.talisman.game import GAME
from dragons_server.simulation import Match, Setup
from tests.benchmarks.report import note, number, percentile, row
from tests.benchmarks.table.run import GREAT, GREAT_MONTHS, SMALL, SMALL_MONTHS

GAMES = 5


def month(run):
    games, months = run.shortened(GAMES), run.shortened(SMALL_MONTHS, 10)
    waits, costs = zip(
        *(each for n in range(games) for each in timed(begun(*SMALL, n + 1), months)), strict=True
    )
    peer = run.small_peer(saving=False).median_ms
    row("A month, 6 bots on 36x36, median", median(waits), "ms", peer / 10, peer)
    note(f"Of {len(waits)} months: the first {months} of each game. CPU: {number(median(costs))} ms.")


def great(run):
    waits, costs = zip(*timed(begun(*GREAT), run.shortened(GREAT_MONTHS, 3)), strict=True)
    peer = run.great_peer()
    row("A month, 32 bots on 255x255, median", median(waits), "ms", peer.median_ms / 10, peer.median_ms)
    row("The same, p95", percentile(waits, 95), "ms", peer.p95_ms / 20, peer.p95_ms)
    note(
        f"Of the first {len(waits)} months. CPU: median {number(median(costs))} ms, "
        f"p95 {number(percentile(costs, 95))} ms."
    )


def begun(seats, side, seed=1):
    options = GAME.declaration.checked({"width": side, "height": side}, seats)
    return Match(Setup("talisman", ["normal"] * seats, options, GAME.load_rules(None)), seed)


def timed(match, months):
    """Each month's ms, on the clock and of CPU, until the game is over."""
    for _ in range(months):
        if match.world.outcome:
            return
        began, used = time.perf_counter(), time.process_time()
        match.step()
        yield 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - used)
