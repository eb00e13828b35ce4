"""One hosted game as people meet it: its record, who is there, whether it is paused, and who is host."""

from collections.abc import Callable, Iterator
from typing import Protocol

from msgspec.structs import replace
from twisted.internet.defer import DeferredLock

from dragons_server.hosting import postings
from dragons_server.hosting.announcements import announcement
from dragons_server.hosting.attendance import PATIENCE_SECONDS, Attendance, is_slow
from dragons_server.hosting.services import Services
from dragons_server.hosting.standings import Standings
from dragons_server.scheduling.countdown import Countdown
from dragons_server.scheduling.executor import launch
from dragons_server.store.database import StoreFault
from dragons_server.store.records import Account, GameRecord
from shared.games.outcome import Outcome
from shared.protocol import refusals
from shared.protocol.codes import Happening, Pause
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import GameState, Message

RETRY_SECONDS = 2


class Guest:
    """One logged-in connection."""

    def __init__(self, account: Account, send: Callable[[Message], None]) -> None:
        self.account = account
        self.send = send
        self.gone = False
        """Set as the connection ends, so that one who is being given a seat does not count as here."""


class Play(Protocol):
    """A game that has begun, whatever its kind of clock."""

    @property
    def failed(self) -> bool: ...
    @property
    def turn(self) -> int:
        """The present turn or tick."""

    @property
    def seconds_left(self) -> float | None: ...
    @property
    def outcome(self) -> Outcome | None: ...

    def is_ready(self, seat: int) -> bool: ...

    async def admit(self, guest: Guest) -> None:
        """Adds a player or spectator to the table and shows them the game. The caller holds the lock."""

    def follow_table(self) -> None:
        """The table's pause, options or attendance may have changed."""

    def forget_failure(self) -> None: ...

    async def store_progress(self) -> None:
        """Stores whatever is stored only now and then."""

    def stop(self) -> None:
        """For good: the game is being deleted."""


class Table:
    def __init__(
        self,
        game_id: int,
        record: GameRecord,
        services: Services,
        standings: Standings,
        listing_changed: Callable[[], None],
    ) -> None:
        self.id = game_id
        self.record = record
        self.services = services
        self.standings = standings
        self.attendance = Attendance(services.clock, record)
        self.play: Play | None = None
        """None in the lobby, and for a stored game until someone asks for it."""
        self.lock = DeferredLock()
        """Held from reading the record until its change is stored and announced."""
        self.trusted: set[int] = set()
        """The accounts that have given the game's password."""
        self.kicked: dict[int, float] = {}
        """When each account that the host removed may come back, by the clock."""
        self.outage = False
        """Whether the server's disk refuses writes."""
        self.pause = self._due_pause()
        self._guests: list[Guest] = []
        self._listing_changed = listing_changed
        self._listed = postings.listed_facts(self)
        self._host_wait = Countdown(services.clock, lambda: launch(self._hand_over()))

    @property
    def state(self) -> GameState:
        return GameState.PAUSED if self.pause else self.record.state

    async def save(self, record: GameRecord) -> None:
        if record != self.record:
            await self.services.disk.run(self.services.store.save_game, self.id, record)
            self.record = record

    def seat_of(self, guest: Guest) -> int:
        seat = self.record.seat_of(guest.account.id)
        if seat is None:
            raise Refusal(Code.NOT_YOUR_SEAT, refusals.NO_SEAT.format(self.record.name))
        return seat

    def as_host(self, guest: Guest) -> int:
        """The guest's seat, if it is the host's. Raises Refusal."""
        if self.seat_of(guest) != self.record.host:
            raise Refusal(Code.NOT_HOST, "Only the game's host can do that.")
        return self.record.host

    def guests(self) -> Iterator[tuple[int | None, Guest]]:
        """Each with their seat, which is None for a spectator."""
        return ((self.record.seat_of(guest.account.id), guest) for guest in list(self._guests))

    def spectators(self) -> list[Account]:
        return list(dict.fromkeys(guest.account for seat, guest in self.guests() if seat is None))

    def add(self, guest: Guest) -> None:
        if guest not in self._guests and not guest.gone:
            self._guests.append(guest)
            self.attendance.arrive(guest.account.id)
        self.changed()

    def drop(self, guest: Guest) -> None:
        """For a connection that is gone, and may come back."""
        if guest not in self._guests:
            return
        account_id, seat = guest.account.id, self.record.seat_of(guest.account.id)
        self._guests.remove(guest)
        self.attendance.drop(account_id)
        if seat is not None and self.play and self.play.is_ready(seat) and is_slow(self.record.options):
            # To finish a slow turn and close the laptop is no accident.
            self.attendance.excuse(account_id)
        self.changed()
        if seat is not None and not self.attendance.is_here(account_id) and self.state is not GameState.OVER:
            self.tell(Happening.DROPPED, seat)

    def dismiss(self, account_id: int, last_word: Message | None = None) -> None:
        """For one who chose to go or was sent away, and need not be waited for."""
        for guest in [each for each in self._guests if each.account.id == account_id]:
            self._guests.remove(guest)
            if last_word:
                guest.send(last_word)
        self.attendance.leave(account_id)
        self.changed()

    def close(self) -> list[Guest]:
        """Ends all activity, and gives those who were still here."""
        guests, self._guests = self._guests, []
        self.attendance = Attendance(self.services.clock, self.record)
        self._host_wait.stand_at(None)
        if self.play:
            self.play.stop()
        return guests

    def tell(self, happening: Happening, seat: int | None, name: str | None = None) -> None:
        if name is None:
            name = "" if seat is None else self.record.seats[seat].name
        news = announcement(self.id, happening, seat, name)
        for own_seat, guest in self.guests():
            if (happening, seat) != (Happening.RETURNED, own_seat):
                guest.send(news)

    def changed(self, sequel: Callable[[int | None], Message] | None = None) -> None:
        """Draws the consequences of any change. Every guest is sent the lobby, and any ``sequel``."""
        self.pause = self._due_pause()
        if self.play is not None:
            self.play.follow_table()
        self._announce(sequel)
        self._watch_the_host()
        if self.state is GameState.OVER and not self._guests:
            # A finished game that nobody looks at gives up its memory.
            self.play = None

    def _due_pause(self) -> Pause | None:
        if self.record.state is not GameState.RUNNING:
            return None
        if self.outage:
            return Pause.DISK
        if self.play and self.play.failed:
            return Pause.ERROR
        return self.record.pause or self.attendance.pause(self.record)

    def _announce(self, sequel: Callable[[int | None], Message] | None) -> None:
        # The list goes first, or it would take along every large view that waits its turn.
        if self._listed != (facts := postings.listed_facts(self)):
            self._listed = facts
            self._listing_changed()
        lobby = postings.lobby(self)
        for seat, guest in self.guests():
            guest.send(postings.addressed(lobby, self.record, seat))
            if sequel:
                guest.send(sequel(seat))

    def _heir(self) -> int | None:
        """The connected player who would follow an absent host; one who is still in the game, if any is."""
        here = sorted({*self.attendance.seats_here(self.record)} & {*self.record.seats_at_screens()})
        if self.record.host in here or self.record.state is GameState.OVER:
            return None
        if self.record.file_seats():
            # A host can read the turn files, so that trust passes to nobody by default.
            return None
        return min(here, key=lambda seat: self.record.seats[seat].out, default=None)

    def _watch_the_host(self) -> None:
        host = self.record.players().get(self.record.host)
        if self._heir() is None:
            self._host_wait.stand_at(None)
        elif host is None or host.left:
            launch(self._hand_over())
        elif not self._host_wait.seconds_left:
            self._host_wait.run(PATIENCE_SECONDS)

    async def _hand_over(self) -> None:
        async with self.lock:
            if (heir := self._heir()) is not None:
                try:
                    await self.save(replace(self.record, host=heir))
                except StoreFault:
                    # Nothing else may ever happen at a table that waits for its host.
                    self._host_wait.run(RETRY_SECONDS)
                    return
                self.changed()
                self.tell(Happening.NEW_HOST, heir)
