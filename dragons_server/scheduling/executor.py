"""Work that must not hold up the reactor, and coroutines that nobody waits for."""

from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Thread
from typing import Any, ParamSpec, Protocol, TypeVar

from twisted.internet.defer import Deferred
from twisted.internet.interfaces import IReactorFromThreads
from twisted.logger import Logger

P = ParamSpec("P")
T = TypeVar("T")

_log = Logger()


class Executor(Protocol):
    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Deferred[T]:
        """Calls ``work`` elsewhere. The result arrives on the reactor."""
        ...


class Threads:
    """An executor on threads of its own. With one thread, work is done in the order given."""

    def __init__(self, reactor: IReactorFromThreads, name: str, count: int) -> None:
        self._reactor = reactor
        self._pool = ThreadPoolExecutor(count, name)

    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Deferred[T]:
        return _delivered(self._reactor, self._pool.submit(work, *args, **kwargs))

    def close(self) -> None:
        """Finishes the work in hand and drops the rest, none of which has been acknowledged."""
        self._pool.shutdown(cancel_futures=True)


class LoneThreads:
    """An executor with a new thread for each job, so one that hangs holds up neither others nor the exit."""

    def __init__(self, reactor: IReactorFromThreads, name: str) -> None:
        self._reactor = reactor
        self._name = name

    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Deferred[T]:
        future: Future[T] = Future()

        def do() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except Exception as error:
                future.set_exception(error)

        Thread(target=do, name=self._name, daemon=True).start()
        return _delivered(self._reactor, future)


def _delivered(reactor: IReactorFromThreads, future: Future[T]) -> Deferred[T]:
    result: Deferred[T] = Deferred()

    def deliver(done: Future[T]) -> None:
        if error := done.exception():
            result.errback(error)
        else:
            result.callback(done.result())

    future.add_done_callback(lambda done: reactor.callFromThread(deliver, done))
    return result


def launch(task: Coroutine[Deferred[Any], Any, None]) -> None:
    """Starts ``task`` now. Should it fail, that is logged."""
    Deferred.fromCoroutine(task).addErrback(lambda failure: _log.failure("A task failed", failure))
