"""Carries out an order on the folder of a server that is not running."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import ParamSpec, TypeVar

from twisted.internet.defer import Deferred, execute
from twisted.internet.task import Clock
from twisted.python.failure import Failure

from dragons_server.accounts.door import Door
from dragons_server.net.conversation import Server
from dragons_server.operating.desk import Desk
from dragons_server.operating.orders import Order
from dragons_server.process.assembly import assembled
from dragons_server.store.claim import claimed
from dragons_server.store.database import Database, StoreFault
from dragons_server.store.folder import DATABASE_FILE, check_not_emptied
from shared.mistake import Mistake

P = ParamSpec("P")
T = TypeVar("T")


class _AtOnce:
    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Deferred[T]:
        return execute(work, *args, **kwargs)


def obey_offline(folder: Path, order: Order) -> object:
    """The same desk as a running server's, on a clock that stands still. Raises Mistake."""
    check_not_emptied(folder)
    with claimed(folder), closing(Database(folder / DATABASE_FILE)) as database:
        try:
            logins, hall = assembled(database, Clock(), lambda *_: _AtOnce(), _AtOnce(), Door())
            server = Server(id=database.server_id(), name="", logins=logins, hall=hall)
        except StoreFault as fault:
            raise Mistake(f"cannot use {folder / DATABASE_FILE}: {fault}") from None
        results: list[object] = []
        Deferred.fromCoroutine(Desk(server, database, lambda: None).obey(order)).addBoth(results.append)
    if isinstance(results[0], Failure):
        results[0].raiseException()
    return results[0]
