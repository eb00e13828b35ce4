"""Shares out guesses, new accounts and password hashing.

Many people may share an address, and anyone may try any name. So only a connection's own wrong guesses get it
refused. Those of others can make it wait, and only if they come from its address and are at the same secret.
"""

from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from weakref import WeakValueDictionary

from twisted.internet.defer import CancelledError, Deferred, DeferredLock, DeferredSemaphore
from twisted.internet.interfaces import IReactorTime
from twisted.internet.task import deferLater

from dragons_server.scheduling.allowance import Allowance, Allowances
from shared.protocol import limits, refusals
from shared.protocol.errors import Code, Refusal

_WRONG = (Code.WRONG_PASSWORD, Code.SERVER_PASSWORD, Code.GAME_PASSWORD, Code.BAD_CLAIM)


class Rations:
    """What all connections draw on."""

    def __init__(self) -> None:
        self.guesses = Allowances(limits.GUESSES_A_SECOND, limits.GUESSES_AT_ONCE)
        self.registrations = Allowances(1 / limits.SECONDS_A_REGISTRATION, limits.REGISTRATIONS_AT_ONCE)
        self.hashing = DeferredSemaphore(limits.HASHES_AT_ONCE)
        self.hashing_by_address: WeakValueDictionary[str, DeferredLock] = WeakValueDictionary()


class Caller:
    """One connection's draw on the rations."""

    def __init__(self, rations: Rations, clock: IReactorTime, address: str) -> None:
        self.address = address
        self._rations, self._clock = rations, clock
        self._tries = Allowance(clock, 1 / limits.SECONDS_A_TRY, limits.TRIES_AT_ONCE)
        self._waits_for: Deferred[Any] | None = None
        self._gone = False

    def leave(self) -> None:
        """Gives up its place in any queue, so that no queue is longer than the list of connections."""
        self._gone = True
        if self._waits_for is not None:
            self._waits_for.cancel()

    @asynccontextmanager
    async def guessing(self, secret: Hashable) -> AsyncIterator[None]:
        """Around the test of a password or code. Raises Refusal."""
        if self._tries.left < 1:
            raise Refusal(Code.OVER_LIMIT, refusals.TOO_MANY_TRIES)
        shared = self._rations.guesses.of((self.address, secret), self._clock)
        # It counts as wrong until it is known not to be, or many at once would all get through.
        shared.spend(1)
        wrong = False
        try:
            if seconds := shared.seconds_owed:
                await self._waited(deferLater(self._clock, seconds))
            yield
        except Refusal as refusal:
            wrong = refusal.code in _WRONG
            raise
        finally:
            if wrong:
                self._tries.spend(1)
            else:
                shared.give_back()

    @contextmanager
    def registering(self) -> Iterator[None]:
        """Around the making of an account. Raises Refusal."""
        allowance = self._rations.registrations.of(self.address, self._clock)
        if not allowance.take():
            raise Refusal(Code.OVER_LIMIT, refusals.TOO_MANY_REGISTRATIONS)
        try:
            yield
        except Exception:
            allowance.give_back()
            raise

    @asynccontextmanager
    async def hashing(self) -> AsyncIterator[None]:
        """Around argon2's work. Addresses take turns, however many connections each has. Raises Refusal."""
        own = self._rations.hashing_by_address.setdefault(self.address, DeferredLock())
        async with self._holding(own), self._holding(self._rations.hashing):
            yield

    @asynccontextmanager
    async def _holding(self, lock: DeferredLock | DeferredSemaphore) -> AsyncIterator[None]:
        await self._waited(lock.acquire())
        try:
            yield
        finally:
            lock.release()

    async def _waited(self, turn: Deferred[Any]) -> None:
        self._waits_for = turn
        if self._gone:
            turn.cancel()
        try:
            await turn
        except CancelledError:
            raise Refusal(Code.NOT_ALLOWED, "The connection has ended.") from None
        finally:
            self._waits_for = None
