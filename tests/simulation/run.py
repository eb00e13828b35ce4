"""One seed's evening: a storm of faults, a calm in which the game must go on, and a last look."""

import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from twisted.internet.defer import Deferred
from twisted.logger import globalLogPublisher

from dragons_server.store.database import StoreFault
from tests.simulation.audit import Broken, require
from tests.simulation.clock import Clock
from tests.simulation.live_audit import LiveAudit
from tests.simulation.player import Player
from tests.simulation.process import Dead, Process
from tests.simulation.setting import Setting
from tests.simulation.turn_audit import TurnAudit
from tests.simulation.weather import Weather

RECOVERY_SECONDS = 90
"""Enough for a dead link to be noticed, a host to be replaced, and two turns to run out."""
_MEMORY = Path("/dev/shm")


class SeedFailed(AssertionError):
    def __init__(self, seed, cause):
        super().__init__(f"Seed {seed}: {cause}\nReplay it: python -m tests.simulation --seed {seed}")


# The real probe's megabyte would be a tenth of a run's cost, and this disk is not full by the byte.
@patch("dragons_server.store.database.PROBE_BYTES", 1024)
def simulate(seed, trace=None):
    """The count of all that struck and happened. Raises SeedFailed."""
    with tempfile.TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None) as folder:
        path = Path(folder) / "server.sqlite"
        run = Run(seed, path, trace)
        globalLogPublisher.addObserver(run.read_log)
        try:
            run.play()
        except Exception as error:
            raise SeedFailed(seed, error if isinstance(error, Broken) else repr(error)) from error
        finally:
            run.process.end(silently=True)
            run.process.disk.close()
            globalLogPublisher.removeObserver(run.read_log)
    return run.weather.hits


class Run:
    def __init__(self, seed, path, trace):
        self.seed, self.path = seed, path
        self.random, self.clock = Random(seed), Clock()
        self.weather = Weather(self.random, self.clock, trace)
        self.setting = setting = Setting(seed, self.random)
        if setting.at_war:
            self.weather.aim_at("save_closed_turn")
        self.audit = (LiveAudit if setting.live else TurnAudit)(self)
        self.disk_full_until = self.disk_seconds = 0
        self.process = Process(self)
        self.players = [Player(self, f"Player {n}", founder=n == 0) for n in range(setting.players)]
        self.players += [Player(self, "Spectator", watches=True) for _ in range(setting.spectators)]
        self.players += [Player(self, "Latecomer", late=True) for _ in range(setting.latecomers)]
        self.weather.note(setting.name, setting.bots, setting.options)

    def play(self):
        self._storm()
        self._calm()
        self._last_look()
        self.weather.count(f"game of {self.setting.name}")
        for scenario in self.setting.game.declaration.scenarios_in(self.setting.options):
            self.weather.count(f"game with {scenario.name}")
        if self.audit.is_over:
            self.weather.count(f"ending of {self.setting.name}")

    def crash(self, *, silently):
        if self.process.alive:
            self.process.end(silently=silently)
            self.clock.after(self.random.random(), self._restart)

    def read_log(self, event):
        """The server may log a fault of the disk, and no other failure."""
        failure = event.get("log_failure")
        if failure and self.process.alive and not failure.check(StoreFault, Dead):
            self.audit.soon(require, False, f"the server failed:\n{failure.getTraceback()}")

    def _restart(self):
        self.process.disk.close()
        self.process = Process(self)
        self.weather.count("restart")
        self.audit.read_back()

    def _until(self, done, seconds):
        end, clock, audit = self.clock.time + seconds, self.clock, self.audit
        while not done():
            if clock.time > end:
                return False
            clock.step()
            audit.after_step()
        return True

    def _wait(self, seconds):
        self._until(bool, seconds)

    def _storm(self):
        self._strike()
        self._until(lambda: self.audit.progress, 20)
        self._until(lambda: self.audit.is_over, self.random.choice((6, 10, 14)))
        self._until(lambda: all(each.away_until < self.clock.time for each in self.players), 40)
        self._wait(1)
        self.weather.stormy = False
        self.disk_full_until = 0
        self.weather.note("the storm is over")

    def _strike(self):
        random, weather = self.random, self.weather
        if not weather.stormy:
            return
        self.clock.after(2 * random.random(), self._strike)
        player = random.choice(self.players)
        if (line := player.line) and line.sound:
            if weather.strikes("stalled stream"):
                random.choice((line.up, line.down)).stall(random.random() * 6)
            elif weather.strikes("reset link"):
                line.reset()
            elif weather.strikes("dead link"):
                line.go_dead()
            elif self.clock.time < 10 and weather.strikes("long absence"):
                player.go_away(random.choice((8, 8, 35)))
        if weather.strikes("full disk"):
            self.disk_full_until = self.clock.time + random.random() * 6
        if self.process.alive and weather.strikes("killed server"):
            self.crash(silently=False)
        elif self.process.alive and weather.strikes("power cut"):
            self.crash(silently=True)

    def _calm(self):
        audit, goal = self.audit, self.audit.progress + 2

        def goes_on():
            return (audit.is_over or audit.progress >= goal) and self._all_are_in(self.players)

        require(self._until(goes_on, RECOVERY_SECONDS), "the game did not go on once the faults had stopped")

    def _last_look(self):
        """The game is stopped, the server killed, and everyone's view compared with a new client's."""
        for player in self.players:
            player.idle = True
        require(self._until(self._is_at_rest, RECOVERY_SECONDS), "the server never came to rest")
        if not self.audit.is_over:
            pausing = Deferred.fromCoroutine(self.process.server.hall.pause(self.audit.game_id))
            pausing.addErrback(lambda failure: require(self.audit.is_over, "the game could not be paused"))
        self._wait(0.3)
        require(self._until(self._is_at_rest, RECOVERY_SECONDS), "the server never came to rest")
        held = self.players
        for player in held:
            self.audit.check_at_rest(player)
            player.go_away(RECOVERY_SECONDS * 2)
        self.crash(silently=True)
        self.players = [player.on_a_new_machine() for player in held]
        require(
            self._until(lambda: self._all_are_in(self.players), RECOVERY_SECONDS), "the game did not open"
        )
        for player, fresh in zip(held, self.players, strict=True):
            self.audit.check_same(player, fresh)

    def _all_are_in(self, players):
        return all(player.hands.current and player.line.sound for player in players)

    def _is_at_rest(self):
        if self.process.jobs or not self.clock.settled or not self._all_are_in(self.players):
            return False
        return not any(player.line.up.pieces or player.line.down.pieces for player in self.players)
