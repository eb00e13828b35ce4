"""A real server hosts one player and 31 bots on 255x255: its memory, and what a live game feels of it."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from shared.games.skysiege.clock import TICK, TICKS_A_SECOND
from shared.protocol.messages import LiveState
from shared.protocol.requests import CreateGame, Start
from tests.benchmarks.processes import peak_mebibytes, resident_mebibytes
from tests.benchmarks.report import note, number, percentile, row
from tests.benchmarks.table.players import Connection, Party, real_server
from tests.benchmarks.table.run import GREAT, GREAT_MONTHS

SKY_SEATS, CALM_SECONDS, PAUSE_SECONDS = 8, 5, 0.5


def memory(run):
    months = run.shortened(GREAT_MONTHS, 3)
    with real_server() as server:
        peak, last, freezes = asyncio.run(_weighed(server, months))
    peer = run.great_peer().peak_rss_mb
    row("Server memory, 32 players on 255x255, peak", peak, "MiB", peer / 2, peer)
    note(
        f"With any child processes; {number(last)} MiB after {months} months. A player who is ready at "
        f"once waits a median {number(median(freezes))} ms for the bots and the month."
    )


async def _weighed(server, months):
    party, pid, peaks, freezes = await Party.gathered(server.port, 1), server.process.pid, [], []
    await party.begin(*GREAT)
    while party.host.month <= months and not party.host.is_over:
        freezes.append(await party.play_month())
        peaks.append(peak_mebibytes(pid))
    last = resident_mebibytes(pid)
    party.hang_up()
    return max(peaks), last, freezes


def ticks(run):
    months = run.shortened(GREAT_MONTHS, 3)
    with real_server() as server:
        calm, busy = asyncio.run(_side_by_side(server, months))
    row("Sky Siege's latest tick, beside a 32-player Talisman", max(busy), "ms", 30)
    note(
        f"Of {len(busy)} ticks during {months} months, {sum(late > 30 for late in busy)} came over 30 ms "
        f"late; p99 {number(percentile(busy, 99))} ms. With the server otherwise idle, the latest of "
        f"{len(calm)} came {number(max(calm))} ms late."
    )


class Flyer(Connection):
    def __init__(self):
        super().__init__()
        self.arrivals = []
        """When each tick was first known. One that was folded into a later state comes with that."""
        self._tick = None

    def heard(self, news):
        if isinstance(news, LiveState) and not news.starts_in:
            self.arrivals += [self.now()] * (news.turn - (self._tick or news.turn))
            self._tick = news.turn
        super().heard(news)


async def _side_by_side(server, months):
    """Talisman's player has a process of its own, so that its thinking delays no tick's arrival."""
    flyer = await Flyer.entered(server.port, "Flyer")
    bots = ["normal"] * (SKY_SEATS - 1)
    made = await flyer.ask(CreateGame(game="skysiege", name="Sky", seats=SKY_SEATS, bots=bots))
    await flyer.ask(Start(game_id=made.game_id))
    await flyer.until(lambda: len(flyer.arrivals) > (1 + CALM_SECONDS) * TICKS_A_SECOND)
    calm = list(lateness(flyer.arrivals))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        began, ended = await asyncio.wrap_future(pool.submit(_great_game, server.port, months))
        await flyer.until(lambda: flyer.arrivals[-1] > ended)
    flyer.link.close()
    return [late for _, late in calm], [late for at, late in lateness(flyer.arrivals) if at >= began]


def lateness(arrivals):
    """Each arrival, and its ms behind the beat that the promptest tick of the second before it kept."""
    offsets = [at - tick * TICK for tick, at in enumerate(arrivals)]
    for tick in range(TICKS_A_SECOND, len(arrivals)):
        yield arrivals[tick], 1000 * (offsets[tick] - min(offsets[tick - TICKS_A_SECOND : tick + 1]))


def _great_game(port, months):
    async def play():
        party = await Party.gathered(port, 1)
        await party.begin(*GREAT)
        began = party.host.now()
        while party.host.month <= months and not party.host.is_over:
            await party.play_month(PAUSE_SECONDS)
        party.hang_up()
        return began, party.host.now()

    return asyncio.run(play())
