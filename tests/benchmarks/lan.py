"""``python -m tests.benchmarks.lan``, as root: how soon a server is listed, and a cut player is back."""

import tempfile
import time
from pathlib import Path

from tests.end_to_end.lan import Lan

CUTS = (6, 7.3, 9.1, 12.7, 20)
"""Seconds. They are uneven, so that the network returns at different points between two attempts."""


def timed(player, expression):
    began = time.monotonic()
    player(expression)
    return time.monotonic() - began


def main():
    with tempfile.TemporaryDirectory() as name, Lan() as lan:
        folder = Path(name)
        lan.add_host("attic", 1)
        lan.add_host("ann", 1)
        lan.serve("attic", folder / "server")
        time.sleep(3)
        ann = lan.player("ann", folder, "Ann")
        ann("None")
        print(f"From the first window to a listed server: {timed(ann, 'me.wait(me.servers)'):.2f} s")
        ann("me.pick_server(me.servers()[0][0]), me.register()")
        ann("me.create('Bench', turn_seconds=600), me.start()")
        for seconds in CUTS:
            lan.cut("ann", 1)
            time.sleep(seconds)
            ann("me.find('outage')")
            lan.mend("ann", 1)
            back = timed(ann, "me.wait(lambda: not me.is_offline and me.lobby.seats[0].connected)")
            print(f"Back in the seat after a cut of {seconds:g} s: {back:.2f} s")


if __name__ == "__main__":
    main()
