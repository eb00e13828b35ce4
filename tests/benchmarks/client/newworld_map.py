"""How fast New World's map is at 255x255, all explored, with 64 colonies and 600 units, at 1920x1080.

Figures are the CPU time of the window's thread.
"""

import random
import statistics
import time

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from dragons_client.games.newworld.map.board import Board
from dragons_server.games.newworld.views import watchers_view
from shared.games.newworld.land.terrain import FLAT
from shared.games.newworld.units.unit import KINDS, Unit
from shared.games.newworld.view import SeenColony
from tests.benchmarks.report import row
from tests.dragons_client.games.newworld.scenes import seats
from tests.dragons_server.bots.newworld.sparring import Table

SIDE, SEATS = 255, 8


def crowded():
    view = watchers_view(Table(["idle"] * SEATS, seed=1, width=SIDE, height=SIDE).world, True)
    flat = [(x, y) for y in range(SIDE) for x in range(SIDE) if view.chart.terrain_at((x, y)) in FLAT]
    places = random.Random(1).sample(flat, 664)
    units = [Unit(id=n, seat=n % SEATS, kind=KINDS[n % 6], area=at) for n, at in enumerate(places[:600])]
    towns = [SeenColony(n, n % SEATS, f"Port {n}", n % 4 + 1, at, 1) for n, at in enumerate(places[600:])]
    return replace(view, units=tuple(units), seen_colonies=tuple(towns))


def settle(board):
    while not board.is_baked():
        QApplication.processEvents()
        time.sleep(0.005)


def report(name, board, change):
    times = []
    for count in range(20):
        start = time.thread_time()
        change(count)
        board.repaint()
        times.append((time.thread_time() - start) * 1000)
        settle(board)
    row(f"At {name}, median (worst {max(times):.0f})", statistics.median(times), "ms")


def measure():
    view, board = crowded(), Board()
    x, y = view.seen_colonies[0].area
    at = view.chart.index((x, y))

    def reveal(count):
        terrain = bytearray(view.chart.terrain)
        terrain[at + count : at + 20] = bytes(20 - count)
        board.present(replace(view, chart=replace(view.chart, terrain=bytes(terrain))), seats(SEATS))

    board.resize(1920, 1080)
    board.show()
    for zoom in (52, 12):
        reveal(0)
        board.look_at(x, y, zoom)
        settle(board)
        report(f"zoom {zoom}, a square revealed", board, reveal)
        board.present(view, seats(SEATS))
        report(f"zoom {zoom}, an order given", board, lambda _: board.present(view, seats(SEATS)))
        report(f"zoom {zoom}, a frame of panning", board, lambda n, z=zoom: board.look_at(x - n * 12 / z, y))


def main(_run):
    QApplication(["dragons", "-platform", "offscreen"])
    measure()
