"""How fast a client is heard. One that asks too much is slowed and never refused, so no order is lost."""

from twisted.internet.interfaces import IReactorTime

from dragons_server.scheduling.allowance import Allowance, Allowances
from shared.protocol.limits import BYTES_A_REQUEST, REQUESTS_A_SECOND, REQUESTS_AT_ONCE
from shared.protocol.requests import (
    AskFigures,
    CreateGame,
    ExportTurn,
    ImportOrders,
    Replay,
    Request,
    Say,
    Start,
)

WEIGHTS: dict[type[Request], int] = {
    CreateGame: 50,
    Start: 50,
    AskFigures: 20,
    Say: 10,
    Replay: 4,
    ExportTurn: 20,
    ImportOrders: 20,
}
"""How many requests each of these counts as, for the work or the disk that it takes."""


def paces() -> Allowances:
    return Allowances(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)


class Pace:
    def __init__(self, by_account: Allowances, clock: IReactorTime) -> None:
        self._by_account, self._clock = by_account, clock
        self._strangers = Allowance(clock, REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        self.account_id: int | None = None
        """Once known, it is the account that is paced, so that a new connection gains nothing."""

    @property
    def seconds_owed(self) -> float:
        return self._allowance().seconds_owed

    def count_frame(self, payload: bytes) -> None:
        self._allowance().spend(1 + len(payload) // BYTES_A_REQUEST)

    def count_work(self, request: Request) -> None:
        self._allowance().spend(WEIGHTS.get(type(request), 1) - 1)

    def forgive(self) -> None:
        """For a request that has passed a limit of its own."""
        self._allowance().give_back()

    def _allowance(self) -> Allowance:
        if self.account_id is None:
            return self._strangers
        return self._by_account.of(self.account_id, self._clock)
