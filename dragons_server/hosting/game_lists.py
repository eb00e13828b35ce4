"""Sends everyone the list of games. A crowd gets it a few at a time, so that no game waits meanwhile."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice

from twisted.internet.interfaces import IReactorTime

from dragons_server.hosting import postings
from dragons_server.hosting.standings import Standings
from dragons_server.hosting.table import Guest, Table
from dragons_server.scheduling.countdown import Countdown
from dragons_server.store.records import Account
from shared.protocol.messages import GameList

GUESTS_AT_ONCE = 16
REST_SECONDS = 0.05

_NOBODY = Account(-1, "")


class _Edition:
    """A game's entry is the same for all who have no seat in it, so that one is made only once."""

    def __init__(self, tables: Sequence[Table], standings: Standings) -> None:
        self._tables, self._standings = tables[::-1], standings.best_first()
        self._common = [postings.info(table, _NOBODY) for table in self._tables]
        self._places: defaultdict[int, list[int]] = defaultdict(list)
        for place, table in enumerate(self._tables):
            for player in table.record.players().values():
                self._places[player.account_id].append(place)

    def send_to(self, guest: Guest) -> None:
        games = list(self._common)
        for place in self._places[guest.account.id]:
            games[place] = postings.info(self._tables[place], guest.account)
        guest.send(GameList(games=games, standings=self._standings))


class GameLists:
    def __init__(
        self, clock: IReactorTime, tables: Callable[[], Sequence[Table]], standings: Standings
    ) -> None:
        self._tables, self._standings = tables, standings
        self._guests: list[Guest] = []
        self._owed: dict[Guest, None] = {}
        """Whoever has waited longest is first."""
        self._edition: _Edition | None = None
        self._rest = Countdown(clock, self._send_some)

    def add(self, guest: Guest) -> None:
        self._guests.append(guest)
        _Edition(self._tables(), self._standings).send_to(guest)

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)
        self._owed.pop(guest, None)

    def changed(self) -> None:
        self._owed |= dict.fromkeys(self._guests)
        self._edition = None
        if not self._rest.seconds_left:
            self._send_some()

    def _send_some(self) -> None:
        edition = self._edition or _Edition(self._tables(), self._standings)
        guests = list(islice(self._owed, GUESTS_AT_ONCE))
        for guest in guests:
            del self._owed[guest]
        self._edition = edition if self._owed else None
        self._rest.run(REST_SECONDS if self._owed else None)
        for guest in guests:
            edition.send_to(guest)
