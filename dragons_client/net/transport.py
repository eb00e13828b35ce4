"""What the connection's logic needs from a network and a clock, so that it can run on fake ones."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from dragons_client.net.address import Address


class Identity(NamedTuple):
    """From the certificate that a server showed."""

    server_id: str
    fingerprint: str


class Cause(Enum):
    UNKNOWN_HOST = auto()
    REFUSED = auto()
    UNREACHABLE = auto()
    SILENT = auto()
    NO_TLS = auto()
    UNTRUSTED = auto()
    TURNED_AWAY = auto()
    MALFORMED = auto()
    CLOSED = auto()
    STOPPED = auto()
    DISMISSED = auto()
    MISHAP = auto()


class Failure(NamedTuple):
    cause: Cause
    detail: str = ""
    code: str = ""
    """The server's, where it gave one."""
    address: Address | None = None


class Transport(Protocol):
    def write(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Its receiver hears nothing more."""


class Receiver(Protocol):
    def received(self, data: bytes) -> None: ...

    def broken(self, failure: Failure) -> None: ...


class Caller(Receiver, Protocol):
    def secured(self, identity: Identity) -> None:
        """The channel is encrypted, and nothing has been written to it."""


Dial = Callable[[Address, Caller], Transport]
"""Starts to connect. The receiver is called only after this has returned."""

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds. They go on while the machine sleeps, and setting the date does not move them."""

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        """Cancelling after the call, or twice, is harmless."""
