"""Keeps the machine from going to sleep by itself, where the system allows. The screen may still go dark."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, suppress
from importlib import import_module

from twisted.logger import Logger

from dragons_server.hosting.postings import Listed
from shared.protocol.messages import GameState

_log = Logger()


def is_played(games: Iterable[Listed]) -> bool:
    """A lobby or a pause counts while someone sits in it."""
    return any(
        game.state is GameState.RUNNING or (game.connected and game.state is not GameState.OVER)
        for game in games
    )


def load_ahead() -> None:
    """Or it would be loaded in a game's first seconds, and hold up its ticks. A failure is logged then."""
    with suppress(Exception):
        import_module("wakepy")


def _system_hold() -> AbstractContextManager[object]:
    from wakepy import keep

    return keep.running(on_fail=lambda _: _log.info("This system cannot be kept from sleeping"))


class Wakefulness:
    def __init__(self, hold: Callable[[], AbstractContextManager[object]] = _system_hold) -> None:
        self._hold = hold
        self._held = ExitStack()
        self._wanted = False
        # Asking the system may block, and a hold must be ended by the thread that took it.
        self._thread = ThreadPoolExecutor(1, "wakefulness")

    def keep_awake(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self._thread.submit(self._switch, wanted)

    def close(self) -> None:
        self.keep_awake(False)
        self._thread.shutdown()

    def _switch(self, wanted: bool) -> None:
        try:
            if wanted:
                self._held.enter_context(self._hold())
            else:
                self._held.close()
        except Exception as error:
            _log.warn("The system's sleep cannot be controlled: {error}", error=error)
