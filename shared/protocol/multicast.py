"""Runs zeroconf on a thread of its own, and starts it afresh whenever the computer's addresses change."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

from zeroconf import IPVersion
from zeroconf.asyncio import AsyncZeroconf

from shared.protocol.discovery import RESCAN_SECONDS

Work = Callable[[AsyncZeroconf, list[str]], Coroutine[None, None, None]]
"""Is given the addresses in use, and goes on until it is cancelled."""

_TICK_SECONDS = 0.1


class Multicast:
    """With no network, or where multicast is refused, it reports that once and keeps trying."""

    def __init__(
        self, addresses: Callable[[], list[str]], work: Work, failed: Callable[[Exception], None]
    ) -> None:
        self._addresses, self._work, self._failed = addresses, work, failed
        self._stopped = threading.Event()
        self._last_failure = ""
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._run()), name="discovery", daemon=True
        )
        self._thread.start()

    def stop(self, patience: float = 0) -> None:
        """Waits that many seconds at most for the goodbyes to go out."""
        self._stopped.set()
        self._thread.join(patience)

    async def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                if addresses := self._addresses():
                    await self._work_at(addresses)
                    continue
            except Exception as error:
                if repr(error) != self._last_failure:
                    self._last_failure = repr(error)
                    self._failed(error)
            await self._wait()

    async def _work_at(self, addresses: list[str]) -> None:
        # One family is enough to be heard, and IPv4 multicast is the one that home routers pass on.
        four = [address for address in addresses if ":" not in address]
        version = IPVersion.V4Only if four else IPVersion.V6Only
        async with AsyncZeroconf(interfaces=four or addresses, ip_version=version) as zeroconf:
            task = asyncio.create_task(self._work(zeroconf, addresses))
            while not (self._stopped.is_set() or task.done()) and self._addresses() == addresses:
                await self._wait()
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def _wait(self) -> None:
        for _ in range(round(RESCAN_SECONDS / _TICK_SECONDS)):
            if not self._stopped.is_set():
                await asyncio.sleep(_TICK_SECONDS)
