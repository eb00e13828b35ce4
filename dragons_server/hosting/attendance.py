"""Who is at a game, who has dropped and is still expected, and the pause that follows from it."""

from collections import Counter
from math import inf

from twisted.internet.interfaces import IReactorTime

from dragons_server.store.records import GameRecord
from shared.games.options import Options
from shared.protocol.codes import Pause

PATIENCE_SECONDS = 30
"""How long one who has lost their connection is waited for, as a planner or as the host."""
SLOW_TURN_SECONDS = 600


def is_slow(options: Options) -> bool:
    """In a slow game players come and go, and the absent are always given the whole countdown."""
    return int(options.get("turn_seconds", 0)) > SLOW_TURN_SECONDS


class Attendance:
    """By account id. An absent player counts as dropped unless they are excused."""

    def __init__(self, clock: IReactorTime, record: GameRecord) -> None:
        self._clock = clock
        self._connections: Counter[int] = Counter()
        self._dropped_at: dict[int, float] = {}
        # After a crash, those are expected back whom the game was not already doing without.
        self._excused = {
            player.account_id
            for seat, player in record.players().items()
            if player.left or record.seats[seat].missed or is_slow(record.options)
        }

    def is_here(self, account_id: int) -> bool:
        return self._connections[account_id] > 0

    def is_excused(self, account_id: int) -> bool:
        return account_id in self._excused

    def absent_since(self, account_id: int) -> float | None:
        """None for one who is here, and minus infinity for one who is away but did not drop."""
        return None if self.is_here(account_id) else self._dropped_at.get(account_id, -inf)

    def seats_here(self, record: GameRecord) -> list[int]:
        return [seat for seat, player in record.players().items() if self.is_here(player.account_id)]

    def arrive(self, account_id: int) -> None:
        self._connections[account_id] += 1
        self._excused.discard(account_id)

    def drop(self, account_id: int) -> None:
        self._connections[account_id] -= 1
        self._dropped_at[account_id] = self._clock.seconds()

    def leave(self, account_id: int) -> None:
        del self._connections[account_id]
        self._dropped_at.pop(account_id, None)
        self.excuse(account_id)

    def excuse(self, account_id: int) -> None:
        """The game no longer pauses for this player, until they have been back."""
        if not self.is_here(account_id):
            self._excused.add(account_id)

    def excuse_the_absent(self, record: GameRecord) -> None:
        for player in record.players().values():
            self.excuse(player.account_id)

    def pause(self, record: GameRecord) -> Pause | None:
        """Spectators keep no game going. The defeated, the excused and caretakers are no part of a half."""
        if record.awaits_files:
            return None
        if not self.seats_here(record):
            return Pause.UNATTENDED
        expected = [
            player.account_id
            for seat, player in record.players().items()
            if not record.seats[seat].out
            and record.seats[seat].caretaker_since is None
            and not self.is_excused(player.account_id)
        ]
        dropped = sum(not self.is_here(each) for each in expected)
        return Pause.DROPPED if dropped and 2 * dropped >= len(expected) else None
