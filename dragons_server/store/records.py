"""What is stored. ``GameRecord`` is kept as JSON, so its field names and tags are part of the format."""

import hashlib
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from dragons_server.games.hand_move import HandMove
from shared.games.options import Options, for_seat
from shared.protocol.codes import Happening, Pause
from shared.protocol.messages import GameState


class Account(Struct, frozen=True):
    id: int
    name: str


class Nobody(Struct, frozen=True, tag="open"):
    pass


class Player(Struct, frozen=True, tag="player"):
    account_id: int
    took_over: bool = False
    ready: bool = False
    """The lobby's mark."""
    left: bool = False
    """Gone from a begun game on purpose, and not back yet."""
    companion: int = 0
    """For one who plays at the account's computer and has no account: their number in this game, from 1."""
    waiting: bool = False
    """Another of the account's seats is at the screen."""

    @property
    def hearer(self) -> int:
        """Whom a line of chat is stored for. A companion's is no account's id."""
        return -self.companion or self.account_id


class Computer(Struct, frozen=True, tag="bot"):
    level: str


class Unclaimed(Struct, frozen=True, tag="unclaimed"):
    """A player's seat in an imported game, until someone brings its code."""

    code_hash: str


class Correspondent(Struct, frozen=True, tag="file"):
    """A player by file, who has no account."""

    key: str
    """What their orders are signed with."""


Controller = Nobody | Player | Computer | Unclaimed | Correspondent


def claim_hash(code: str) -> str:
    """The same however the code is cased, spaced or hyphenated."""
    return hashlib.sha256("".join(filter(str.isalnum, code)).upper().encode()).hexdigest()


class Seat(Struct, frozen=True, kw_only=True):
    team: int
    colour: int
    emblem: int
    controller: Controller = Nobody()
    name: str = ""
    """The name of the player who holds it, or who held it until they were out."""
    out: bool = False
    fell_in: int | None = None
    """The seat in which its player was put out, before they took this one from a bot."""
    missed: int = 0
    """How many turns in a row its player has been away for."""
    caretaker_since: int | None = None
    """The first turn or tick that a caretaker played, while one has the seat."""
    assigned: Options = {}
    """Its secret values of seat options, as the host set them."""
    chosen: Options = {}
    """Those that its player chose."""
    damage: Happening | None = None
    """How its player is yet to be told that the stored game was damaged."""

    @property
    def options(self) -> Options:
        return self.assigned | self.chosen


class GameRecord(Struct, frozen=True, kw_only=True, dict=True):
    """All of a game but its world. A begun game is stored as running or over."""

    game: str
    name: str
    options: Options
    """Public."""
    seats: tuple[Seat, ...]
    host: int = 0
    """The host's seat."""
    state: GameState = GameState.LOBBY
    turn: int = 0
    """The last stored turn. A live game's turns are the frames of its replay."""
    tick: int = 0
    """That of a begun live game's last frame, and otherwise 0."""
    state_version: int = 0
    """The game's own version of its stored worlds, plans and events; 0 until it begins."""
    pause: Pause | None = None
    """Only a pause that someone must end. The others follow from who is connected."""
    password_hash: str | None = None
    saved_at: float = 0
    """When it was made or its last turn was stored, in seconds since 1970."""
    scored: bool = False
    """It has fallen back from its ending, which must not count twice in the standings."""
    mark: str = ""
    """By which files name this game. Empty until a seat is played by file."""
    companions: int = 0
    """How many have ever been added, so that none inherits another's whispers."""

    @property
    def shown_turn(self) -> int:
        """For lists: a live game's tick until it is over, and then the length of its replay."""
        return self.tick if self.tick and self.state is not GameState.OVER else self.turn

    @property
    def secret_options(self) -> Options:
        """The public options together with every seat's own."""
        options = dict(self.options)
        for number, seat in enumerate(self.seats):
            options |= for_seat(seat.options, number)
        return options

    def with_seat(self, seat: int, **changes: object) -> "GameRecord":
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    def with_marks(self, seat: int, **marks: bool) -> "GameRecord":
        """Changes fields of the seat's ``Player``."""
        return self.with_seat(seat, controller=replace(self.players()[seat], **marks))

    def human_seats(self) -> list[int]:
        """Those of players, and those that wait for one."""
        return [n for n, seat in enumerate(self.seats) if isinstance(seat.controller, Player | Unclaimed)]

    def peoples_seats(self) -> list[int]:
        """The ``human_seats`` and those by file."""
        return sorted([*self.human_seats(), *self.file_seats()])

    def players(self) -> Mapping[int, Player]:
        """By seat."""
        return self._players

    @cached_property
    def _players(self) -> dict[int, Player]:
        controllers = enumerate(seat.controller for seat in self.seats)
        return {seat: each for seat, each in controllers if isinstance(each, Player)}

    @cached_property
    def _screens(self) -> dict[int, int]:
        """By account, the first of its seats that is not waiting."""
        seats = sorted(self._players, key=lambda seat: (self._players[seat].waiting, seat), reverse=True)
        return {self._players[seat].account_id: seat for seat in seats}

    def file_seats(self) -> dict[int, Correspondent]:
        """By seat. They are not among the ``human_seats``, as nobody claims them or stands in for them."""
        controllers = enumerate(seat.controller for seat in self.seats)
        return {seat: each for seat, each in controllers if isinstance(each, Correspondent)}

    @cached_property
    def awaits_files(self) -> bool:
        """Then the game has no clock, and everyone comes and goes as they please."""
        return any(not self.seats[seat].out for seat in self.file_seats())

    def bot_levels(self) -> dict[int, str]:
        """By seat."""
        controllers = enumerate(seat.controller for seat in self.seats)
        return {seat: each.level for seat, each in controllers if isinstance(each, Computer)}

    def open_seats(self) -> list[int]:
        if self.state is not GameState.LOBBY:
            return []
        return [number for number, seat in enumerate(self.seats) if isinstance(seat.controller, Nobody)]

    def seat_of(self, account_id: int) -> int | None:
        """Of several, the one that is at the screen."""
        return self._screens.get(account_id)

    def at_screen_with(self, seat: int) -> list[int]:
        """The seats that are played at this one's computer, with itself. None, unless it is a player's."""
        players = self.players()
        account_id = players[seat].account_id if seat in players else None
        return [number for number, each in players.items() if each.account_id == account_id]

    def owner_of(self, seat: int) -> int:
        """The account's own seat at this one's computer, or the first companion's if that was given away."""
        return min(self.at_screen_with(seat), key=lambda each: self.players()[each].companion)

    def seats_at_screens(self) -> list[int]:
        """One for each account."""
        return sorted(self._screens.values())

    def is_sidelined(self, seat: int) -> bool:
        """Whether it is out, and so is everyone who shares its screen."""
        return all(self.seats[each].out for each in (seat, *self.at_screen_with(seat)))

    def shares_screen(self, seat: int) -> bool:
        return len(self.at_screen_with(seat)) > 1


class TurnRecord(Struct, frozen=True, kw_only=True):
    """A turn as it begins, or a frame of a live game."""

    world: bytes
    """MessagePack."""
    events: list[bytes]
    """A JSON list for each seat."""
    bot_memories: dict[int, bytes]
    public_events: bytes = b"[]"
    """The JSON list for spectators."""


class ClosedTurn(Struct, frozen=True, kw_only=True):
    """All that a turn is resolved from. It is stored while the turn waits for battles by hand."""

    plans: list[bytes]
    """Every seat's, the bots' too."""
    bot_memories: dict[int, bytes] = {}
    attending: tuple[int, ...] = ()
    clocks: dict[int, float] = {}
    """The seconds left to each seat that could fight by hand as the turn closed."""
    seconds_left: float = 0
    moves: tuple[HandMove, ...] = ()


class Result(Struct, frozen=True):
    """How one player did in a finished game. It outlasts the game's deletion."""

    account_id: int
    name: str
    won: bool
    points: int
    ended_at: float


class PlanRecord(Struct, frozen=True):
    plan: bytes
    """Checked, and in JSON."""
    revision: int = 0
    ready: bool = False
