"""While the disk refuses writes, every game stands still. When it takes them again, they go on."""

from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeVar

from twisted.internet.defer import Deferred
from twisted.logger import Logger

from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Table
from dragons_server.scheduling.executor import launch
from dragons_server.store.database import StoreFault
from shared.protocol.messages import GameState

P = ParamSpec("P")
T = TypeVar("T")

PROBE_SECONDS = 2

_log = Logger()


class Outages:
    """It stands in for the disk's executor, and looks at the disk after each job."""

    def __init__(self, services: Services, tables: Callable[[], Sequence[Table]]) -> None:
        self._services = services
        self._database = services.store.database
        self._tables = tables
        self._holding = False

    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Deferred[T]:
        return self._services.disk.run(work, *args, **kwargs).addBoth(self._look)

    def _look(self, result: Any) -> Any:
        if (cause := self._database.outage) and not self._holding:
            self._holding = True
            text = "Every game is paused, and goes on by itself once {path} can be written: {cause}"
            _log.error(text, path=self._database.path, cause=cause)
            self._services.clock.callLater(0, self._hold)
        return result

    def _hold(self) -> None:
        for table in self._tables():
            if not table.outage:
                _mark(table, outage=True)
        self._services.clock.callLater(PROBE_SECONDS, lambda: launch(self._probe()))

    async def _probe(self) -> None:
        try:
            await self._services.disk.run(self._database.probe)
        except StoreFault:
            self._hold()
            return
        _log.info("The disk can be written again, and the games go on")
        self._holding = False
        for table in self._tables():
            launch(self._release(table))

    async def _release(self, table: Table) -> None:
        # The lock lets a turn that is failing just now finish failing first.
        async with table.lock:
            if not self._holding and table in self._tables():
                # A game whose rules failed gets one more try too, and pauses again if they still do.
                if table.play is not None:
                    table.play.forget_failure()
                _mark(table, outage=False)


def _mark(table: Table, outage: bool) -> None:
    table.outage = outage
    if table.record.state is GameState.RUNNING:
        table.changed()
