"""Looks for servers on the local network. zeroconf and asyncio are imported only when the looking starts."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dragons_client.net.address import Address
from shared.protocol.discovery import SERVICE_TYPE, ListedGame, network_addresses, read_txt_record

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

    from shared.protocol.multicast import Multicast

_ANSWER_MS = 2500
_REREAD_SECONDS = 0.25
_SHOW_MS = 50


class Found(NamedTuple):
    server_id: str
    name: str
    addresses: tuple[Address, ...]
    """All that the server has. Some may be on networks that this computer cannot reach."""
    games: tuple[ListedGame, ...]
    more_games: int


class Lookout(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.servers: list[Found] = []
        """Each once, by name."""
        self._multicast: Multicast | None = None
        self._heard: dict[str, Found] = {}
        # The other thread touches no Qt object, so it may outlive this one.
        self._timer = QTimer(self, interval=_SHOW_MS)
        self._timer.timeout.connect(self._show)

    def start(self) -> None:
        from shared.protocol.multicast import Multicast

        if self._multicast is None:
            heard = self._heard = {}
            # A failure looks like an empty network, and the empty list says what to try.
            self._multicast = Multicast(network_addresses, lambda zc, _: _browse(zc, heard), lambda _: None)
            self._timer.start()

    def stop(self) -> None:
        if self._multicast:
            self._multicast.stop()
        self._timer.stop()
        self._multicast, self._heard, self.servers = None, {}, []

    def _show(self) -> None:
        by_id: dict[str, Found] = {}
        for _, found in sorted(self._heard.copy().items()):
            twin = by_id.get(found.server_id)
            by_id[found.server_id] = (
                found._replace(addresses=twin.addresses + found.addresses) if twin else found
            )
        servers = sorted(by_id.values(), key=lambda found: (found.name.casefold(), found.server_id))
        if servers != self.servers:
            self.servers = servers
            self.changed.emit()


async def _browse(zeroconf: "AsyncZeroconf", heard: dict[str, Found]) -> None:
    import asyncio

    from zeroconf import DNSQuestionType, ServiceStateChange
    from zeroconf.asyncio import AsyncServiceBrowser

    followers: dict[str, asyncio.Task[None]] = {}

    def notice(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Added and name not in followers:
            followers[name] = asyncio.create_task(_follow(zeroconf, name, heard))
        elif state_change is ServiceStateChange.Removed and name in followers:
            followers.pop(name).cancel()

    # A direct answer could go to a server on this computer, which shares the port; so ask for multicast ones.
    browser = AsyncServiceBrowser(zeroconf.zeroconf, SERVICE_TYPE, [notice], question_type=DNSQuestionType.QM)
    try:
        await asyncio.Event().wait()
    finally:
        await browser.async_cancel()
        for follower in followers.values():
            follower.cancel()


async def _follow(zeroconf: "AsyncZeroconf", name: str, heard: dict[str, Found]) -> None:
    """Reads zeroconf's cache, and so asks the network only when a record has run out."""
    import asyncio

    from zeroconf import BadTypeInNameException, DNSQuestionType
    from zeroconf.asyncio import AsyncServiceInfo

    try:
        with suppress(BadTypeInNameException):
            while True:
                info = AsyncServiceInfo(SERVICE_TYPE, name)
                answered = await info.async_request(zeroconf.zeroconf, _ANSWER_MS, DNSQuestionType.QM)
                if answered and info.port and (listing := read_txt_record(info.properties)):
                    addresses = tuple(Address(host, info.port) for host in sorted(info.parsed_addresses()))
                    heard[name] = Found(listing.server_id, listing.name, addresses, *listing[2:])
                else:
                    heard.pop(name, None)
                await asyncio.sleep(_REREAD_SECONDS)
    finally:
        heard.pop(name, None)
