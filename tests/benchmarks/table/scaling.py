"""What ten times the areas, dragons or months cost, and whether a month pays for the history before it."""

import asyncio
import gc
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import mean
from typing import NamedTuple

from dragons_server.games.talisman.births import hatch_dragon
from dragons_server.games.talisman.losses import remove_dragon
from tests.benchmarks.processes import cpu_seconds, resident_mebibytes
from tests.benchmarks.report import note, number, row
from tests.benchmarks.table.months import begun, timed
from tests.benchmarks.table.players import Party, real_server
from tests.benchmarks.table.run import SMALL

MOST_TIMES = 12
NO_MORE = 1.1
"""A tenth is left for noise."""
SEATS, SIDE = SMALL
MONTHS, HISTORY = 40, 1000


class Case(NamedTuple):
    side: int
    months: int
    dragons: int = 0
    """Each seat begins each month with just so many, and with gold to feed them."""


class Cost(NamedTuple):
    cpu_ms: float
    mebibytes: float
    dragons: float


def scaling(run):
    months = run.shortened(MONTHS, 3)
    _compare("areas", Case(80, months), Case(253, months))
    _compare("dragons", Case(64, months, 10), Case(64, months, 100))
    _compare("months, as realms grow", Case(SIDE, 8), Case(SIDE, 80))


def _compare(what, few, many):
    # Each has a process of its own, so that none finds another's caches.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        less, more = pool.map(_cost, (few, many), (False, False))
        lighter, heavier = (cost.mebibytes for cost in pool.map(_cost, (few, many), (True, True)))
    row(f"Ten times the {what}: time", more.cpu_ms / less.cpu_ms, "x", MOST_TIMES)
    row(f"Ten times the {what}: memory", heavier / lighter, "x", MOST_TIMES)
    for case, cost, size in ((few, less, lighter), (many, more, heavier)):
        note(
            f"{case.months} months on {case.side}x{case.side}, with a mean of {cost.dragons:.0f} dragons: "
            f"{number(cost.cpu_ms)} ms of CPU, {number(size)} MiB allocated at the peak."
        )


def _cost(case, traced):
    """Tracing slows the game, so time and memory come from different runs."""
    # Loads the code, and keeps the cost of sweeping it out of a short game.
    list(timed(begun(SEATS, 20), 3))
    gc.freeze()
    if traced:
        tracemalloc.start()
    match, costs, counts = begun(SEATS, case.side), [], []
    for _ in range(case.months):
        if case.dragons:
            _stock(match, case.dragons)
        counts.append(len(match.world.dragons))
        costs += [cpu for _, cpu in timed(match, 1)]
    assert len(costs) == case.months, f"the game of {case} was over in month {len(costs)}"
    return Cost(sum(costs), tracemalloc.get_traced_memory()[1] / 2**20, mean(counts))


def _stock(match, dragons):
    world, breeds = match.world, list(match.world.rules.breeds)
    for seat, realm in enumerate(world.realms):
        if realm.out_at is None:
            realm.gold = 500 * dragons
            own = world.dragons_of(seat)
            for surplus in own[dragons:]:
                remove_dragon(world, surplus)
            for index in range(len(own), dragons):
                hatch_dragon(world, seat, breeds[index % len(breeds)], 100).age = index * 7 % 60
    match.views = [match.game.view(world, seat) for seat in range(SEATS)]


def history(run):
    tenth = run.shortened(HISTORY, 200) // 10
    with real_server() as server:
        costs, sizes, worlds = zip(*asyncio.run(_tenths(server, tenth)), strict=True)
    row("Ten times the months, same world: server's time", sum(costs[1:]) / costs[1], "x", MOST_TIMES)
    row("A month after a long history, same world: time", costs[-1] / costs[1], "x", NO_MORE)
    row("A month after a long history, same world: memory", sizes[-1] / sizes[1], "x", NO_MORE)
    for index in (1, 10):
        note(
            f"Months {index * tenth + 1} to {(index + 1) * tenth}, stored and sent: "
            f"{number(1000 * costs[index] / tenth)} ms of CPU each, {number(sizes[index])} MiB. "
            f"The players have {worlds[index]}."
        )


async def _tenths(server, months):
    """Players who change no order keep the world at one size. The first stretch only warms up."""
    party, pid, stretches = await Party.gathered(server.port, SEATS), server.process.pid, []
    await party.begin(*SMALL, month_limit=0)
    for _ in range(11):
        used = cpu_seconds(pid)
        for _ in range(months):
            await party.play_month(thinking=False)
        views = [wizard.view for wizard in party.wizards]
        world = f"{sum(len(v.dragons) for v in views)} dragons and {sum(len(v.cities) for v in views)} cities"
        stretches.append((cpu_seconds(pid) - used, resident_mebibytes(pid), world))
    party.hang_up()
    return stretches
