"""Words a live game's events for the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from dragons_client.games.interface import LogLine, Tone
from dragons_client.games.sentences import spans_of

Event = TypeVar("Event")


class LiveHerald(QObject, Generic[Event]):
    """Tells of one moment, ``when``. ``show`` is given a place when its line is clicked."""

    def __init__(self, when: str, show: Callable[[int], None]) -> None:
        super().__init__()
        self._when, self._show = when, show

    def lines(self, happened: Sequence[Event]) -> list[LogLine]:
        """The latest first."""
        return [line for event in reversed(happened) if (line := self._tell(event))]

    def _tell(self, event: Event) -> LogLine | None:
        raise NotImplementedError

    def _line(
        self, icon: str, stress: Tone, place: int | None, words: str, /, **values: str | int
    ) -> LogLine:
        follow = None if place is None else partial(self._show, place)
        return LogLine(icon, self._when, spans_of(words, stress, values), follow, pattern=words)
