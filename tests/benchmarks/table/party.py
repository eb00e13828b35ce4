"""Six players on a real server, in the middle of their games: the freeze, and the traffic."""

import asyncio
from functools import cache
from statistics import mean, median
from typing import NamedTuple

from tests.benchmarks.processes import cpu_seconds
from tests.benchmarks.report import note, number, percentile, row
from tests.benchmarks.table.players import Party, real_server
from tests.benchmarks.table.run import SMALL

GAMES, MIDDLE = 5, range(41, 81)
"""The months that count, of a default game's 120."""
PAUSE_SECONDS, SETTLED_SECONDS, IDLE_SECONDS = 0.05, 0.5, 2


class Month(NamedTuple):
    freeze_ms: float
    server_cpu_ms: float
    kilobytes: list[tuple[float, float]]
    """Up and down, for each client."""


def freeze(run):
    months, _ = _played(run.shortened(GAMES))
    freezes, peer = [month.freeze_ms for month in months], run.small_peer(saving=True).median_ms
    row("The freeze: last Ready until all 6 hold the month", median(freezes), "ms", peer / 10, peer)
    note(
        f"The median of {len(months)} months numbered {MIDDLE[0]} to {MIDDLE[-1]}; p95 "
        f"{number(percentile(freezes, 95))} ms. The server's CPU for a month and its six uploads: "
        f"{number(mean(month.server_cpu_ms for month in months))} ms."
    )


def settled(run):
    months, _ = _played(run.shortened(GAMES // 2), settled=True)
    freezes, peer = [month.freeze_ms for month in months], run.small_peer(saving=True).median_ms
    row(
        f"The freeze, with the last plan sent {SETTLED_SECONDS} s before Ready",
        median(freezes),
        "ms",
        peer / 10,
        peer,
    )
    note(f"The median of {len(months)} such months; p95 {number(percentile(freezes, 95))} ms.")


def traffic(run):
    months, idle = _played(run.shortened(GAMES))
    ups, downs = zip(*(pair for month in months for pair in month.kilobytes), strict=True)
    both = [up + down for up, down in zip(ups, downs, strict=True)]
    row("Traffic for a month, each of 6 clients, p95", percentile(both, 95), "KB", 10)
    note(
        f"Both ways, with TLS. Medians: {number(median(downs))} KB down and {number(median(ups))} KB up; "
        f"at most {number(max(both))} KB in all. The heartbeat adds {number(idle)} KB for each second."
    )


@cache
def _played(games, settled=False):
    with real_server() as server:
        return asyncio.run(_play(server, games, settled))


async def _play(server, games, settled):
    party, months, pid = await Party.gathered(server.port, SMALL[0]), [], server.process.pid
    while len(months) < games * len(MIDDLE):
        await party.begin(*SMALL)
        while party.host.month <= MIDDLE[-1] and not party.host.is_over:
            if party.host.month not in MIDDLE:
                await party.play_month()
                continue
            before, used = [wizard.traffic() for wizard in party.wizards], cpu_seconds(pid)
            frozen = await party.play_month(SETTLED_SECONDS if settled else PAUSE_SECONDS, uploaded=settled)
            months.append(Month(frozen, 1000 * (cpu_seconds(pid) - used), _kilobytes_since(party, before)))
        assert months, f"the game was over in month {party.host.month}"
        await party.leave()
    await asyncio.sleep(1)
    before = [wizard.traffic() for wizard in party.wizards]
    await asyncio.sleep(IDLE_SECONDS)
    idle = mean(map(sum, _kilobytes_since(party, before))) / IDLE_SECONDS
    party.hang_up()
    return months, idle


def _kilobytes_since(party, before):
    after = [wizard.traffic() for wizard in party.wizards]
    return [((b[0] - a[0]) / 1000, (b[1] - a[1]) / 1000) for a, b in zip(before, after, strict=True)]
