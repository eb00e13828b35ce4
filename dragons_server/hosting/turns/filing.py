"""Stores one turn's plans. Those that come while the disk is busy share its next write."""

from collections.abc import Callable, Mapping

from twisted.internet.defer import Deferred

from dragons_server.scheduling.executor import launch
from dragons_server.store.records import PlanRecord


class Filing:
    def __init__(
        self, stored: Mapping[int, PlanRecord], write: Callable[[Mapping[int, PlanRecord]], Deferred[None]]
    ) -> None:
        self.stored = dict(stored)
        """By seat: only what is on the disk."""
        self._write = write
        self._waiting: dict[int, tuple[PlanRecord, Deferred[None]]] = {}
        self._writing = False

    def store(self, seat: int, plan: PlanRecord) -> Deferred[None]:
        """One at a time for each seat. It may fail with StoreFault, and then the stored plan stands."""
        done: Deferred[None] = Deferred()
        self._waiting[seat] = plan, done
        if not self._writing:
            launch(self._write_all())
        return done

    async def _write_all(self) -> None:
        self._writing = True
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            plans = {seat: plan for seat, (plan, _) in batch.items()}
            try:
                await self._write(plans)
            except Exception as error:
                for _, done in batch.values():
                    done.errback(error)
            else:
                self.stored |= plans
                for _, done in batch.values():
                    done.callback(None)
        self._writing = False
