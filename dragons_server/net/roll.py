"""Who is connected. An account has one connection: its newest."""

from typing import Protocol

from twisted.internet.defer import Deferred

from shared.protocol.messages import Parting


class Line(Protocol):
    def dismiss(self, code: Parting, message: str) -> Deferred[None]:
        """Says farewell and hangs up. Fires once its player has left the hall."""


class Roll:
    def __init__(self) -> None:
        self._lines: dict[Line, Deferred[None]] = {}
        self._by_account: dict[int, Line] = {}

    def connected(self, line: Line) -> None:
        self._lines[line] = Deferred()

    def disconnected(self, line: Line) -> None:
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
