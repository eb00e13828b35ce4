"""How soon a server is listed, and a cut player is back. It needs root, for its network namespaces."""

import tempfile
import time
from pathlib import Path

from tests.benchmarks.report import row
from tests.end_to_end.lan import Lan

CUTS = (6, 7.3, 9.1, 12.7, 20)
"""Seconds. They are uneven, so that the network returns at different points between two attempts."""


def timed(player, expression):
    began = time.monotonic()
    player(expression)
    return time.monotonic() - began


def main(run):
    with tempfile.TemporaryDirectory() as name, Lan() as lan:
        folder = Path(name)
        lan.add_host("attic", 1)
        lan.add_host("ann", 1)
        lan.serve("attic", folder / "server")
        time.sleep(3)
        ann = lan.player("ann", folder, "Ann")
        ann("None")
        row("From the first window to a listed server", timed(ann, "me.wait(me.servers)"), "s")
        ann("me.pick_server(me.servers()[0][0]), me.register()")
        ann("me.create('Bench', turn_seconds=600), me.start()")
        for seconds in CUTS[: run.shortened(len(CUTS))]:
            lan.cut("ann", 1)
            time.sleep(seconds)
            ann("me.find('outage')")
            lan.mend("ann", 1)
            back = timed(ann, "me.wait(lambda: not me.is_offline and me.lobby.seats[0].connected)")
            row(f"Back in the seat after a cut of {seconds:g} s", back, "s")
