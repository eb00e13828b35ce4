"""What a frame of Sky Siege costs.

The client's own window is 1920x1080, or offscreen with ``QT_QPA_PLATFORM=offscreen``. The player flies about
by key, and fifteen dragons of all breeds are kept round theirs, all firing. Every site is built. The rules
run between frames, uncounted. A frame is the CPU time of the whole process to take in a state (every other
frame), predict, and paint all that changed.
"""

import tempfile
import time
from cmath import phase, rect
from math import tau
from statistics import median

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dragons_client.games.skysiege.table import SkyTable
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.live.sitting import LiveSitting
from dragons_client.theme.style import apply_theme
from dragons_server.games.skysiege.game import GAME
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import AIMS_A_TURN, MAIN, SPECIAL, THRUST, Steer
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.view import SentView
from shared.protocol.messages import LiveState
from tests.benchmarks.client.stage import NAME, lobby_of, window_round
from tests.benchmarks.report import row
from tests.dragons_server.games.skysiege.builder import building, dragon

SEATS, FRAMES, OPENING = 16, 1800, 300
"""The opening frames are the five seconds before dragons appear."""
BUDGET_MS = 16.7
ARENA = 480
OPTIONS = {option.key: option.default for option in GAME.declaration.options}


class Brawl:
    def __init__(self):
        self.world = GAME.setup(GAME.load_rules(None), OPTIONS, [seat % 2 for seat in range(SEATS)], b"brawl")
        self.middle, self.events = -700 + 0j, []
        for site, place in enumerate(self.world.places):
            building(self.world, site, int(place.real > 0), consumed=BREEDS[site % len(BREEDS)])

    def steer(self, steer):
        GAME.apply(self.world, 0, steer)

    def advance(self, fighting):
        world = self.world
        if fighting:
            self._gather()
            flights = [pilot.dragon.flight for pilot in world.pilots]
            for seat, flight in list(enumerate(flights))[1:]:
                way = min((foe.place - flight.place for foe in flights[1 - seat % 2 :: 2]), key=abs)
                aim = round(phase(way) / tau * AIMS_A_TURN) % AIMS_A_TURN
                GAME.apply(world, seat, Steer(THRUST | MAIN | SPECIAL, aim=aim))
        self.events = GAME.advance(world)

    def _gather(self):
        """The slain and the strayed come back at once. The player and the roosts are kept alive."""
        world = self.world
        for team in (0, 1):
            for site in world.standing(team, "roost"):
                world.holdings[site].health = max(world.holdings[site].health, world.whole_health(site) / 3)
        for seat, pilot in enumerate(world.pilots):
            if pilot.dragon is None or abs(pilot.dragon.flight.place - self.middle) > 1.4 * ARENA:
                way = rect(ARENA, seat * 2.4 + world.tick)
                place = max(self.middle + way, self.middle - way, key=self._room)
                dragon(world, seat, place, breed=BREEDS[(seat // 2 + 1) % len(BREEDS)])
            pilot.dragon.flight.breath = world.setting.rules.breeds[pilot.dragon.flight.breed].breath
            if seat == 0:
                pilot.dragon.health, self.middle = 100, pilot.dragon.flight.place

    def _room(self, place):
        """From the sun and the edge."""
        return min(abs(place), self.world.setting.sky.reach - abs(place))

    def state(self, first=False):
        view = GAME.view(self.world, 0)
        sent = SentView(view.moment, view.setting if first else None)
        view, events = (msgspec.Raw(msgspec.json.encode(each)) for each in (sent, self.events))
        return LiveState(
            game_id=7,
            turn=self.world.tick,
            seat=0,
            tick_seconds=TICK,
            view=view,
            events=events,
            brief=not first,
        )


def measure(folder):
    brawl, table, lobby = Brawl(), SkyTable(), lobby_of("skysiege", SEATS, 2, OPTIONS)
    sitting = LiveSitting(table, lobby, Conversation(NAME), lambda *_, **__: None)
    window = window_round(sitting, folder)
    steers, costs, crowds = [], [], []
    table.steered.connect(steers.append)
    sitting.hear(brawl.state(first=True))
    window.show()
    QApplication.processEvents()
    table.frames.timeout.disconnect()
    for key in (Qt.Key.Key_W, Qt.Key.Key_Space):
        QTest.keyPress(table.sky, key)
    for frame in range(-OPENING, FRAMES):
        if frame % 2:
            while steers:
                brawl.steer(steers.pop(0))
            brawl.advance(frame >= -1)
        state = brawl.state() if frame % 2 else None
        if frame % 200 in (0, 170):
            (QTest.keyPress if frame % 200 else QTest.keyRelease)(table.sky, Qt.Key.Key_D)
        began = time.process_time()
        if state:
            sitting.hear(state)
        table.fly(1 / 60)
        QApplication.processEvents()
        if frame >= 0:
            costs.append(1000 * (time.process_time() - began))
            seen, scene = table.sky.visible_sky(), table.scene
            kinds = scene.dragons, scene.shots
            crowds.append([sum(seen.contains(z.place.real, z.place.imag) for z in kind) for kind in kinds])
    dragons, shots = map(median, zip(*crowds, strict=True))
    print(
        f"{FRAMES} frames at {window.width()}x{window.height()}; in sight: {dragons} dragons, {shots} shots"
    )
    costs.sort()
    row("A frame's CPU, median", median(costs), "ms", BUDGET_MS)
    row("A frame's CPU, p99", costs[FRAMES * 99 // 100], "ms", BUDGET_MS)
    print(f"The worst took {costs[-1]:.1f} ms, and {sum(cost > BUDGET_MS for cost in costs)} took too long")
    window.close()


def main(_run):
    apply_theme(QApplication(["dragons"]))
    with tempfile.TemporaryDirectory() as scratch:
        measure(scratch)
