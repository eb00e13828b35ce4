"""Opens the server's ports: IPv4 and IPv6 under one number, or IPv4 alone where there is no IPv6."""

import errno
import socket
from contextlib import suppress
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IProtocolFactory
from twisted.internet.tcp import Port
from twisted.logger import Logger

from shared.mistake import Mistake

EVERY_IPV4, EVERY_IPV6 = "0.0.0.0", "::"
_MOST_UNSENT_BYTES = 64 * 1024

_log = Logger()


class _Ipv6Port(Port):
    """Systems differ in whether an IPv6 socket also takes IPv4, so each family gets its own."""

    def createInternetSocket(self) -> socket.socket:
        made: socket.socket = super().createInternetSocket()  # type: ignore[no-untyped-call]
        made.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        return made


def listen(reactor: Any, factory: IProtocolFactory, address: str, port: int) -> Any:
    """Raises Mistake."""
    try:
        return _with_short_queues(reactor.listenTCP(port, factory, interface=address))
    except CannotListenError as error:
        raise Mistake(f"cannot listen on {address}:{port}: {_cause(error)}") from None
    except (TypeError, UnicodeError):
        raise Mistake(f"cannot listen on {address!r}: it is not an address or a host name") from None


def listen_as_bound(reactor: Any, factory: Any, bind: str | None, port: int) -> list[Any]:
    """On that one address, or with None on all. Raises Mistake."""
    return listen_on_both(reactor, factory, port) if bind is None else [listen(reactor, factory, bind, port)]


def listen_on_both(
    reactor: Any, factory: Any, port: int, ipv4: str = EVERY_IPV4, ipv6: str = EVERY_IPV6
) -> list[Any]:
    """The IPv4 port comes first. Raises Mistake."""
    first = listen(reactor, factory, ipv4, port)
    second = _Ipv6Port(first.getHost().port, factory, interface=ipv6, reactor=reactor)
    try:
        second.startListening()
    except CannotListenError as error:
        _log.info("Listening on IPv4 only. IPv6: {cause}", cause=_cause(error))
        return [first]
    return [first, _with_short_queues(second)]


def _with_short_queues(port: Any) -> Any:
    """Left alone, the system would queue megabytes of old states for a slow client, and hide that it lags."""
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            port.socket.setsockopt(socket.IPPROTO_TCP, option, _MOST_UNSENT_BYTES)
    return port


def _cause(error: CannotListenError) -> str:
    if getattr(error.socketError, "errno", None) == errno.EADDRINUSE:
        return "the port is already in use"
    return str(getattr(error.socketError, "strerror", error))
