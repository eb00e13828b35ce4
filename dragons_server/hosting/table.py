"""One hosted game as its players meet it: its record, who is connected, and what all of them are told."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Protocol

from twisted.internet.defer import DeferredLock

from dragons_server.hosting import seating
from dragons_server.hosting.services import Services
from dragons_server.store.records import Account, Computer, GameRecord, Player
from shared.games.declaration import Outcome
from shared.protocol.errors import Code, Refusal
from shared.protocol.messages import Control, GameInfo, GameState, Lobby, Message, Pause, SeatInfo


class Guest:
    """One logged-in connection. An account may have several."""

    def __init__(self, account: Account, send: Callable[[Message], None]) -> None:
        self.account = account
        self.send = send


class Play(Protocol):
    """A game that has begun, whatever its kind of clock."""

    @property
    def pause(self) -> Pause | None: ...
    @property
    def seconds_left(self) -> float | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def out(self) -> list[bool]: ...

    def is_ready(self, seat: int) -> bool: ...

    async def admit(self, guest: Guest, seat: int) -> None:
        """Adds a guest to the table and shows them the game. The caller holds the table's lock."""

    def attendance_changed(self) -> None: ...

    def player_came_in(self) -> None:
        """A seat has passed from a bot to a player."""

    def retry(self) -> None:
        """Goes on after an error."""


class Table:
    def __init__(
        self, game_id: int, record: GameRecord, services: Services, listing_changed: Callable[[], None]
    ) -> None:
        self.id = game_id
        self.record = record
        self.play: Play | None = None
        """None in the lobby, and for a stored game until someone asks for it."""
        self.lock = DeferredLock()
        """Held from reading the record until its change is stored and announced."""
        self._services = services
        self._listing_changed = listing_changed
        self._listed = (self.state, record.seats)
        self._guests: list[Guest] = []
        self._dropped_at: dict[int, float] = {}

    @property
    def state(self) -> GameState:
        if self.record.state is GameState.RUNNING and (self.play is None or self.play.pause):
            return GameState.PAUSED
        return self.record.state

    @property
    def attended(self) -> bool:
        return bool(self._guests)

    async def save(self, record: GameRecord) -> None:
        if record != self.record:
            await self._services.disk.run(self._services.store.save_game, self.id, record)
            self.record = record

    def seat_of(self, guest: Guest) -> int:
        seat = self.record.seat_of(guest.account.id)
        if seat is None:
            raise Refusal(Code.NOT_YOUR_SEAT, f"You have no seat in the game “{self.record.name}”.")
        return seat

    def seated_guests(self) -> Iterator[tuple[int, Guest]]:
        return ((self.seat_of(guest), guest) for guest in list(self._guests))

    def absent_since(self, player: Player) -> float | None:
        if any(guest.account.id == player.account_id for guest in self._guests):
            return None
        return self._dropped_at.get(player.account_id, -inf)

    def add(self, guest: Guest) -> None:
        if guest not in self._guests:
            self._guests.append(guest)
        self._attendance_changed()

    def drop(self, guest: Guest) -> None:
        """For a connection that is gone, and may come back."""
        if guest in self._guests:
            self._guests.remove(guest)
            self._dropped_at[guest.account.id] = self._services.clock.seconds()
            self._attendance_changed()

    def dismiss(self, account: Account) -> None:
        """For a player who chose to go, and need not be waited for."""
        self._guests = [guest for guest in self._guests if guest.account.id != account.id]
        self._dropped_at.pop(account.id, None)
        self._attendance_changed()

    def _attendance_changed(self) -> None:
        if self.play is not None:
            self.play.attendance_changed()
        self.announce()

    def announce(self) -> None:
        """Sends every guest the lobby. A finished game that nobody looks at gives up its memory."""
        out = self.play.out if self.play else [False] * len(self.record.seats)
        seats = [self._seat_info(seat, out[seat]) for seat in range(len(out))]
        for seat, guest in self.seated_guests():
            guest.send(self._lobby(seats, seat, out))
        if self._listed != (self.state, self.record.seats):
            self._listed = (self.state, self.record.seats)
            self._listing_changed()
        if self.state is GameState.OVER and not self.attended:
            self.play = None

    def info(self, account: Account) -> GameInfo:
        record = self.record
        return GameInfo(
            game_id=self.id,
            game=record.game,
            name=record.name,
            state=self.state,
            host=record.seats[record.host].name,
            players=[record.seats[seat].name for seat in record.players()],
            seats=len(record.seats),
            open_seats=len(record.open_seats()),
            turn=record.turn,
            your_seat=record.seat_of(account.id),
        )

    def _lobby(self, seats: list[SeatInfo], seat: int, out: list[bool]) -> Lobby:
        record, play = self.record, self.play
        under_way = record.state is GameState.RUNNING
        return Lobby(
            game_id=self.id,
            game=record.game,
            name=record.name,
            state=self.state,
            pause=play.pause if play and under_way else None,
            host=record.host,
            your_seat=seat,
            may_take_over=under_way and seating.takeover_obstacle(record, seat, out) is None,
            seats=seats,
            options=record.options,
            turn=record.turn,
            seconds_left=play.seconds_left if play else None,
            outcome=play.outcome if play else None,
        )

    def _seat_info(self, number: int, out: bool) -> SeatInfo:
        seat = self.record.seats[number]
        level = seat.controller.level if isinstance(seat.controller, Computer) else None
        player = seat.controller if isinstance(seat.controller, Player) else None
        return SeatInfo(
            name=seat.name,
            controller=Control.PLAYER if player else Control.BOT if level else Control.OPEN,
            bot=level,
            team=seat.team,
            colour=seat.colour,
            emblem=seat.emblem,
            connected=player is not None and self.absent_since(player) is None,
            ready=level is not None or (self.play is not None and self.play.is_ready(number)),
            out=out,
        )
