"""Fifty games of six players on one real server. Each month runs to the end of its countdown."""

import asyncio
import random
import time
from itertools import chain
from statistics import median

from shared.protocol.requests import Login
from tests.benchmarks.processes import cpu_seconds, resident_mebibytes
from tests.benchmarks.report import note, number, percentile, row
from tests.benchmarks.table.players import Party, Wizard, real_server
from tests.benchmarks.table.run import SMALL

GAMES, MONTH_SECONDS, SECONDS = 50, 10, 600
STARTING_SECONDS, SAMPLE_SECONDS = 4 * MONTH_SECONDS, 2
FLAT_PERCENT = 10
NAMES = [[f"Wizard {game} {seat}" for seat in range(SMALL[0])] for game in range(GAMES)]


def crowd(run):
    seconds = run.shortened(SECONDS, 3 * MONTH_SECONDS)
    with real_server(chain(*NAMES)) as server:
        freezes, sizes, loads = asyncio.run(_soak(server, seconds))
    row("50 games, 300 players, 10 s months: freeze, p99", percentile(freezes, 99), "ms", 100)
    note(
        f"From zero on the countdown, over {len(freezes)} months in {seconds} s: median "
        f"{number(median(freezes))} ms, worst {number(max(freezes))} ms. The server used {loads[0]:.0%} of "
        f"a core, and the players {loads[1]:.0%}."
    )
    fifths = [median(sizes[len(sizes) * n // 5 : len(sizes) * (n + 1) // 5]) for n in range(5)]
    row(
        "The same: memory's growth, second fifth to last",
        100 * (fifths[4] / fifths[1] - 1),
        "%",
        FLAT_PERCENT,
    )
    note(f"In each fifth of the time: {', '.join(map(number, fifths))} MiB.")


async def _soak(server, seconds):
    # An address has only so many connections, so each party comes from one of its own, on loopback.
    parties = [
        Party([await Wizard.entered(server.port, name, Login, f"127.0.0.{game + 2}") for name in names])
        for game, names in enumerate(NAMES)
    ]
    for party in parties:
        await party.meet(*SMALL, turn_seconds=MONTH_SECONDS)
    freezes, sizes, pid, chance = [], [], server.process.pid, random.Random(1)
    async with asyncio.TaskGroup() as group:
        games = [group.create_task(_play(party, freezes, chance)) for party in parties]
        while not all(party.host.month for party in parties):
            await asyncio.sleep(0.1)
        freezes.clear()
        began, used = time.perf_counter(), (cpu_seconds(pid), time.process_time())
        while (passed := time.perf_counter() - began) < seconds:
            sizes.append(await asyncio.to_thread(resident_mebibytes, pid))
            await asyncio.sleep(SAMPLE_SECONDS)
        loads = (cpu_seconds(pid) - used[0]) / passed, (time.process_time() - used[1]) / passed
        for game in games:
            game.cancel()
    for party in parties:
        party.hang_up()
    return freezes, sizes, loads


async def _play(party, freezes, chance):
    """Games begin at chance moments, so that some months end together."""
    await asyncio.sleep(chance.uniform(0, STARTING_SECONDS))
    while True:
        await party.start()
        while not party.host.is_over:
            month = party.host.month
            zero = min(wizard.held_at + wizard.seconds_left for wizard in party.wizards)
            await asyncio.gather(*(_plan(wizard, chance) for wizard in party.playing))
            freezes.append(1000 * (await party.holding(month + 1) - zero))
        await party.leave()
        await party.meet(*SMALL, turn_seconds=MONTH_SECONDS)


async def _plan(wizard, chance):
    month = wizard.month
    await asyncio.sleep(chance.uniform(0.1, 0.7) * MONTH_SECONDS)
    wizard.think()
    await wizard.upload()
    await wizard.until(lambda: wizard.called == month)
    await wizard.upload(final=True)
