"""What came of the player's offers and answers on the market. Only the news tells it, so it is kept here."""

from collections.abc import Iterable

from shared.games.newworld.events import Event
from shared.games.newworld.trade.events import DealStruck, OfferClosed

Result = DealStruck | OfferClosed

_MOST = 60


class Results:
    def __init__(self) -> None:
        self._by_turn: dict[int, list[Result]] = {}

    def hear(self, turn: int, events: Iterable[Event]) -> None:
        """What was told as that turn began."""
        self._by_turn[turn - 1] = [event for event in events if isinstance(event, Result)]

    def latest(self) -> list[tuple[int, Result]]:
        """Each with the turn in which it came about, the newest first."""
        turns = sorted(self._by_turn, reverse=True)
        return [(turn, result) for turn in turns for result in self._by_turn[turn]][:_MOST]
