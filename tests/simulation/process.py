"""One life of the server, from its start to its crash: its timers, its threads and its way to the disk."""

import sqlite3
from contextlib import contextmanager
from functools import partial

from twisted.internet.defer import Deferred, fail

from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.hosting.services import Bots
from dragons_server.store.database import Database
from tests.dragons_server.rig import server_on


class Crash(BaseException):
    """Ends the process inside a transaction, past any handler."""


class Dead(Exception):
    """Unwinds a crashed process's coroutines at once. Left to the collector, they would run at any time."""


def _refusal(code, text):
    error = sqlite3.OperationalError(text)
    error.sqlite_errorcode = code
    return error


class Disk(Database):
    """The real database. Faults strike inside its transactions, at the commit."""

    job = None
    """The name of the work that the disk's thread is doing."""

    def __init__(self, run):
        self._run = run
        super().__init__(run.path)
        # No machine really stops, so there is no need to wait for one's disk.
        self._sql.execute("PRAGMA synchronous = OFF")

    @contextmanager
    def transaction(self):
        run, point, fault = self._run, self.job, None
        with super().transaction() as sql:
            before = sql.total_changes
            yield sql
            wrote = sql.total_changes != before
            if point and wrote:
                fault = (
                    "no room for" if run.clock.time < run.disk_full_until else run.weather.at_commit(point)
                )
                run.weather.count(f"{fault or 'commit'} {point}")
            elif point and run.weather.strikes("failed read"):
                raise _refusal(sqlite3.SQLITE_IOERR_READ, "disk I/O error")
            if fault == "crash before":
                raise Crash
            if fault in ("failed", "no room for"):
                run.audit.write_failed(point)
                if fault == "failed":
                    raise _refusal(sqlite3.SQLITE_IOERR_WRITE, "disk I/O error")
                raise _refusal(sqlite3.SQLITE_FULL, "database or disk is full")
        if wrote and point:
            run.audit.committed(point)
        if fault == "crash after":
            raise Crash


class Threads:
    """Work is done some time after it is given, and its result comes later still, in any order."""

    def __init__(self, process, fault, longest):
        self._process, self._fault, self._longest = process, fault, longest
        self._random = process.run.random

    def run(self, work, /, *args, **kwargs):
        process = self._process
        if not process.alive:
            return fail(Dead())
        result = Deferred()
        process.jobs.append(result)
        slow = process.run.weather.strikes(self._fault)
        seconds = self._random.random() * (self._longest if slow else 0.01)
        start = self._start(seconds)
        process.callLater(start + seconds * self._random.random(), self._do, work, args, kwargs, result)
        process.callLater(start + seconds + 1e-6, self._deliver, result)
        return result

    def _start(self, seconds):
        return 0

    def _do(self, work, args, kwargs, result):
        try:
            result.fire = partial(result.callback, work(*args, **kwargs))
        except Exception as error:
            result.fire = partial(result.errback, error)

    def _deliver(self, result):
        self._process.jobs.remove(result)
        result.fire()


class DiskThread(Threads):
    """One job at a time, in the order given."""

    _free_at = 0

    def _start(self, seconds):
        now = self._process.seconds()
        start = max(now, self._free_at)
        self._free_at = start + seconds + 2e-6
        self._process.run.disk_seconds += seconds + 2e-6
        return start - now

    @property
    def backlog(self):
        return max(0, self._free_at - self._process.seconds())

    def _do(self, work, args, kwargs, result):
        process = self._process
        process.disk.job = work.__name__.lstrip("_")
        try:
            super()._do(work, args, kwargs, result)
        except Crash:
            process.run.crash(silently=self._random.random() < 0.2)
        finally:
            process.disk.job = None


class Process:
    """It is also the server's clock, so that its timers die with it."""

    def __init__(self, run):
        self.run = run
        self.alive = True
        self.jobs, self.lines = [], []
        self.disk = Disk(run)
        self.disk_thread = DiskThread(self, "slow disk", 2.5)
        workers = Threads(self, "slow work", 2.5)
        self.server = server_on(
            self.disk,
            games={run.setting.name: run.audit.watched_game(self)},
            bots=Bots(new_bot, saved_bot, loaded_bot),
            new_seed=lambda: run.setting.world_seed,
            clock=self,
            time_of_day=lambda: 1_000_000 + run.clock.time,
            disk=self.disk_thread,
            hashing=workers,
            uploads=workers,
            turns=workers,
            thinking=Threads(self, "stuck bot", 15),
        )

    def seconds(self):
        return self.run.clock.time

    def callLater(self, seconds, action, *args):
        return self.run.clock.after(seconds, lambda: self.alive and action(*args))

    def end(self, *, silently):
        """The system closes a killed process's sockets. After a power cut they just fall silent."""
        self.alive = False
        for line in self.lines:
            if silently:
                line.go_dead()
            else:
                line.close_from_server()
        while self.jobs:
            self.jobs.pop().errback(Dead())
