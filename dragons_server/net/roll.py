"""Who is connected. An account has one connection: its newest.

When there are too many, one that has not logged in must go, so that idle connections keep nobody out.
"""

from collections import Counter
from typing import Protocol

from twisted.internet.defer import Deferred

from shared.protocol.codes import Parting
from shared.protocol.limits import MOST_CONNECTIONS, MOST_CONNECTIONS_AN_ADDRESS

MOST_LINGERING = 8
"""Of those that are turned away, so many at a time are given a moment to read why."""


class Line(Protocol):
    def dismiss(self, code: Parting, message: str) -> Deferred[None]:
        """Says farewell and hangs up. Fires once its player has left the hall."""

    def turn_away(self, *, at_once: bool) -> None:
        """Says that there are too many connections, and hangs up."""


class Roll:
    def __init__(self) -> None:
        self._lines: dict[Line, Deferred[None]] = {}
        self._by_account: dict[int, Line] = {}
        self._addresses: dict[Line, str] = {}
        """Of those that have not been turned away, oldest first."""

    def connected(self, line: Line, address: str) -> None:
        self._lines[line] = Deferred()
        self._addresses[line] = address
        if surplus := self._surplus(address):
            del self._addresses[surplus]
            surplus.turn_away(at_once=len(self._lines) - len(self._addresses) > MOST_LINGERING)

    def _surplus(self, newest: str) -> Line | None:
        """The oldest that has not logged in, from the address that is over its limit or has most such."""
        crowded = list(self._addresses.values()).count(newest) > MOST_CONNECTIONS_AN_ADDRESS
        if not crowded and len(self._addresses) <= MOST_CONNECTIONS:
            return None
        known = set(self._by_account.values())
        strangers = {line: address for line, address in self._addresses.items() if line not in known}
        worst = newest if crowded else Counter(strangers.values()).most_common(1)[0][0]
        return next(line for line, address in strangers.items() if address == worst)

    def disconnected(self, line: Line) -> None:
        self._addresses.pop(line, None)
        if (closed := self._lines.pop(line, None)) is not None:
            closed.callback(None)

    def is_online(self, account_id: int) -> bool:
        return account_id in self._by_account

    async def sign_in(self, account_id: int, line: Line) -> None:
        """Returns once the account's older connection has left the hall."""
        older = self._by_account.get(account_id)
        self._by_account[account_id] = line
        if older is not None:
            await older.dismiss(Parting.REPLACED, "Your account has logged in from somewhere else.")

    def sign_out(self, account_id: int, line: Line) -> None:
        if self._by_account.get(account_id) is line:
            del self._by_account[account_id]

    def dismiss(self, account_id: int, code: Parting, message: str) -> None:
        if line := self._by_account.get(account_id):
            line.dismiss(code, message)

    async def close(self) -> None:
        """Returns once every client has had its farewell, or has been cut off for not reading it."""
        lines = dict(self._lines)
        for line in lines:
            line.dismiss(Parting.STOPPING, "The server is stopping. Every game has been saved.")
        for closed in lines.values():
            await closed
