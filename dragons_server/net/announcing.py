"""Announces the server and its games on every interface that it listens on. It never fails the server."""

import asyncio
from collections.abc import Iterable

from twisted.logger import Logger
from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from shared.protocol.discovery import SERVICE_TYPE, ListedGame, network_addresses, txt_record
from shared.protocol.multicast import Multicast

_LIFETIME_SECONDS = 10
"""A server that died with no goodbye leaves the lists after this long."""
_UPDATE_SECONDS = 0.25
_GOODBYE_SECONDS = 1

_log = Logger()


class Announcer:
    def __init__(self, server_id: str, name: str, address: str, port: int) -> None:
        """``address`` is the one listened on. A server on loopback is announced nowhere."""
        self._server_id, self._name, self._address, self._port = server_id, name, address, port
        self.list_games([])
        self._multicast = Multicast(self._addresses, self._announce, _report)

    def list_games(self, games: Iterable[tuple[str, str, str, int]]) -> None:
        """Each game's name, which game it is, its state and its open seats."""
        self._record = txt_record(self._server_id, self._name, (ListedGame(*game) for game in games))

    def close(self) -> None:
        self._multicast.stop(_GOODBYE_SECONDS)

    def _addresses(self) -> list[str]:
        return [
            address
            for address in network_addresses()
            if self._address in ("", "::", address) or (self._address == "0.0.0.0" and ":" not in address)
        ]

    async def _announce(self, zeroconf: AsyncZeroconf, addresses: list[str]) -> None:
        announced = self._record
        # The id is unique already, so there is no need to spend seconds probing for a clash.
        await zeroconf.async_register_service(
            self._service(announced, addresses), cooperating_responders=True
        )
        while True:
            await asyncio.sleep(_UPDATE_SECONDS)
            if announced != self._record:
                announced = self._record
                await zeroconf.async_update_service(self._service(announced, addresses))

    def _service(self, record: dict[str, bytes], addresses: list[str]) -> ServiceInfo:
        # A copied data folder has the same id, and may run beside its original on another port.
        label = f"{self._server_id[:32]}-{self._port}"
        return ServiceInfo(
            SERVICE_TYPE,
            f"{label}.{SERVICE_TYPE}",
            server=f"dragons-{label}.local.",
            port=self._port,
            properties=record,
            parsed_addresses=addresses,
            host_ttl=_LIFETIME_SECONDS,
        )


def _report(error: Exception) -> None:
    _log.warn("This server cannot announce itself, so players must type its address: {error}", error=error)
