"""Dials every address of a server at once, and again and again, until one shows the right certificate.

Attempts overlap, because TCP waits ever longer between its own tries and would miss the network's return.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from dragons_client.net.address import Address
from dragons_client.net.transport import Cause, Clock, Dial, Failure, Identity, Receiver

ROUND_SECONDS = 0.5
ATTEMPT_SECONDS = 3.0
PATIENT_SECONDS = 10.0
"""The life of every twentieth round's attempts, the first among them, for slow names and slow machines."""
_PATIENT_EVERY = 20


class Goal(NamedTuple):
    accepts: Callable[[Identity], bool]
    persistent: bool
    """Whether to go on for ever, or to dial each address once."""


class Judge(Protocol):
    def won(self, attempt: "Attempt", identity: Identity) -> None:
        """Nothing has been written. Give the attempt an ``heir``, or close it."""

    def missed(self, failure: Failure) -> None:
        """A persistent race tells of every failure and goes on. Any other is over."""


class Attempt:
    """One connection. Once it has won it is the transport of its ``heir``."""

    def __init__(self, race: "Race", address: Address, dial: Dial, clock: Clock, seconds: float) -> None:
        self.address = address
        self.heir: Receiver | None = None
        self.stop_waiting = clock.call_later(seconds, lambda: self.broken(Failure(Cause.SILENT)))
        self._race = race
        self._transport = dial(address, self)

    def write(self, data: bytes) -> None:
        self._transport.write(data)

    def close(self) -> None:
        self.stop_waiting()
        self._transport.close()

    def secured(self, identity: Identity) -> None:
        self._race.arrived(self, identity)

    def received(self, data: bytes) -> None:
        if self.heir is not None:
            self.heir.received(data)

    def broken(self, failure: Failure) -> None:
        if self.heir is not None:
            self.heir.broken(failure)
        else:
            self._race.fell(self, failure)


class Race:
    def __init__(self, goal: Goal, judge: Judge, dial: Dial, clock: Clock) -> None:
        self._goal, self._judge, self._dial, self._clock = goal, judge, dial, clock
        self._addresses: list[Address] = []
        self._attempts: list[Attempt] = []
        self._failures: list[Failure] = []
        self._rounds = 0
        self._stop_rounds: Callable[[], None] = lambda: None

    def run(self, addresses: Iterable[Address], delay: float = 0) -> None:
        """A persistent race may be given other addresses while it runs."""
        self._addresses = list(addresses)
        self._stop_rounds()
        if delay:
            self._stop_rounds = self._clock.call_later(delay, self._round)
        else:
            self._round()

    def close(self) -> None:
        self._stop_rounds()
        while self._attempts:
            self._attempts.pop().close()

    def arrived(self, attempt: Attempt, identity: Identity) -> None:
        if not self._goal.accepts(identity):
            self.fell(attempt, Failure(Cause.UNTRUSTED))
            return
        attempt.stop_waiting()
        self._attempts.remove(attempt)
        self.close()
        self._judge.won(attempt, identity)

    def fell(self, attempt: Attempt, failure: Failure) -> None:
        attempt.close()
        self._attempts.remove(attempt)
        failure = failure._replace(address=attempt.address)
        if self._goal.persistent:
            self._judge.missed(failure)
            return
        self._failures.append(failure)
        if not self._attempts:
            # An address that this network has no way to says the least about the server.
            self._judge.missed(min(self._failures, key=lambda each: each.cause is Cause.UNREACHABLE))

    def _round(self) -> None:
        seconds = ATTEMPT_SECONDS if self._rounds % _PATIENT_EVERY else PATIENT_SECONDS
        self._rounds += 1
        self._attempts += [Attempt(self, each, self._dial, self._clock, seconds) for each in self._addresses]
        if self._goal.persistent:
            self._stop_rounds = self._clock.call_later(ROUND_SECONDS, self._round)
