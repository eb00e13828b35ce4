"""What the server sends: one answer to each request, and news whenever there is some.

A turn goes: ``TurnView``; uploads, with a ``Lobby`` whenever a ready mark changes; at zero a ``LastCall``,
which is skipped when all are ready; then a ``Lobby`` and the next ``TurnView``. The last ``TurnView`` of a
game follows a ``Lobby`` whose state is ``over``. A live game has ``LiveState`` in place of both.

The words in ``code``, ``pause`` and ``controller`` are in ``codes``. A game's own parts are ``Raw`` JSON, so
that nothing here names a game: read them with ``msgspec.json.decode(message.view, type=...)``.
"""

from enum import StrEnum
from typing import Any

from msgspec import Raw, Struct

from shared.games.options import Options
from shared.games.outcome import Outcome
from shared.games.rejections import Dropped
from shared.protocol.requests import Audience, RequestId


class GameState(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PAUSED = "paused"
    OVER = "over"


class _Message(Struct, frozen=True, kw_only=True, tag_field="type"):
    pass


class Welcome(_Message, frozen=True, kw_only=True, tag="welcome"):
    id: RequestId = None
    protocol: int
    server: str
    """The server's name, to show."""
    server_id: str
    """Also the common name of the certificate's subject. Clients pin the fingerprint under this id."""
    version: str
    needs_server_password: bool = False
    registration_open: bool = True
    packed: bool = False
    """It packs as ``Hello`` asked, and takes packed plans once the client has logged in."""


class Farewell(_Message, frozen=True, kw_only=True, tag="farewell"):
    """The last message of a connection that the server closes."""

    code: str
    """One of ``Parting``."""
    message: str


Figures = dict[str, int]
"""What a game counts of one seat in one turn, by name."""


NO_FILM = Raw(b"[]")


class PastTurn(Struct, frozen=True, omit_defaults=True):
    view: Raw
    events: Raw
    """A JSON list of what was told as that turn began."""
    film: Raw = NO_FILM
    """In a streamed game: a JSON list of brief views that lead up to ``view``, with nothing hidden."""


class Receipt(Struct, frozen=True, kw_only=True):
    """For an orders file."""

    seat: int
    turn: int
    repeated: bool = False
    """It had been imported before, and nothing has changed."""
    dropped: int = 0
    """How many of its orders were left out."""


class Ok(_Message, frozen=True, kw_only=True, omit_defaults=True, tag="ok"):
    """Each request's docstring says which fields its answer has."""

    id: RequestId
    name: str | None = None
    """The account's name, as it was registered."""
    token: str | None = None
    game_id: int | None = None
    seat: int | None = None
    revision: int | None = None
    dropped: list[Dropped] | None = None
    figures: list[list[Figures]] | None = None
    """By turn, and then by seat."""
    past: PastTurn | None = None
    file: bytes | None = None
    file_name: str | None = None
    receipt: Receipt | None = None


class Error(_Message, frozen=True, kw_only=True, tag="error"):
    id: RequestId
    """None where the frame was too broken to have one."""
    code: str
    """One of ``errors.Code``; a newer server may have more."""
    message: str


class GameInfo(Struct, frozen=True, kw_only=True):
    game_id: int
    game: str
    name: str
    state: GameState
    host: str
    players: list[str]
    """The names of the people who hold seats."""
    seats: int
    open_seats: int
    turn: int
    """0 in the lobby."""
    your_seat: int | None
    locked: bool = False
    """Whether it has a password."""
    may_watch: bool = False
    bot_seats: list[int] = []
    """The seats that the receiver could ``TakeOver``."""
    unclaimed: int = 0
    """How many seats wait for a claim code."""
    may_delete: bool = False
    saved_ago: float = 0
    """Seconds since it was made, or its last turn was stored."""
    scenarios: list[str] = []
    pause: str | None = None
    """As in ``Lobby``."""


class Standing(Struct, frozen=True, kw_only=True):
    """One player's results over the evening's finished games."""

    name: str
    games: int
    wins: int
    points: int
    """In each game, one for taking part and one for every seat that ranked lower."""


class GameList(_Message, frozen=True, kw_only=True, tag="games"):
    """Every game, newest first. Sent after a login and on each change; a new turn alone is no change."""

    games: list[GameInfo]
    standings: list[Standing] = []
    """Best first."""


class SeatInfo(Struct, frozen=True, kw_only=True):
    name: str
    """The player's name. Empty for a bot or an open seat, which the client words itself."""
    controller: str
    """One of ``Control``."""
    bot: str | None
    """The bot's level."""
    team: int
    colour: int
    emblem: int
    connected: bool
    ready: bool
    out: bool
    missed: int = 0
    """How many turns in a row its player has been away for."""
    plays_at: int | None = None
    """For a companion, the seat of the player at whose computer they play."""


class Lobby(_Message, frozen=True, kw_only=True, tag="lobby"):
    """All that is public about one game, sent to those who joined it on every change, in every state."""

    game_id: int
    game: str
    name: str
    state: GameState
    pause: str | None
    """One of ``Pause`` while the state is ``paused``."""
    host: int
    """The host's seat."""
    your_seat: int | None
    """None for a spectator."""
    may_take_over: bool
    """Whether the receiver may send ``TakeOver`` now."""
    seats: list[SeatInfo]
    options: Options
    turn: int
    seconds_left: float | None
    """As in ``TurnView``. It stands still while the game is paused."""
    outcome: Outcome | None
    spectators: list[str] = []
    standings: list[Standing] = []
    catalogue: dict[str, Any] = {}
    """Until the start, the part of the server's rules from which a game's own seat options are chosen."""
    seat_options: Options = {}
    """Not public: as ``KEY.SEAT``, the receiver's own values, and for a lobby's host those that hosts set."""


class TurnLog(Struct, frozen=True):
    turn: int
    events: Raw
    """A JSON list of what the seat was told as that turn began."""


class TurnView(_Message, frozen=True, kw_only=True, tag="view"):
    """Announces each turn, and follows a ``Join`` or ``TakeOver`` in a game that has begun."""

    game_id: int
    turn: int
    seat: int | None
    """None for a spectator, whose ``plan`` is ``{}``."""
    seconds_left: float | None
    """None when the game is untimed or over."""
    view: Raw
    plan: Raw
    """The seat's stored plan, which can be edited and sent back."""
    revision: int
    """The stored plan's. Every turn starts at 0."""
    ready: bool
    log: list[TurnLog]
    """Oldest first: this turn alone, or for a joiner up to ``LOG_TURNS``. Entries replace those held."""


class LiveState(_Message, frozen=True, kw_only=True, tag="state"):
    """A live game's ``TurnView``: sent after each command and tick, and as a count-in begins or ends.

    A streamed game sends none after a command. A client that is behind with its reading misses states, but
    gets their events with the next.
    """

    game_id: int
    turn: int
    """The tick, from 1."""
    seat: int | None
    """None for a spectator."""
    tick_seconds: float
    view: Raw
    events: Raw
    """A JSON list of what has happened since the last state. A joiner's is empty."""
    starts_in: float = 0
    """The seconds left of a count-in, during which the clock stands and commands are refused."""
    brief: bool = False
    """The view leaves out what never changes, which an earlier state for this seat has given."""
    log: tuple[TurnLog, ...] = ()
    """For a joiner: the latest events of note, by their tick, oldest first."""


class Revealed(_Message, frozen=True, kw_only=True, tag="revealed"):
    """What a seat's steps have shown it since its ``TurnView``, or since the last of these.

    It is sent once new steps are stored, and after a ``TurnView`` whose plan has any.
    """

    game_id: int
    turn: int
    findings: Raw


class OwnBattle(Struct, frozen=True, kw_only=True):
    battle: int
    step: int
    mover: int | None
    """The seat whose move it is, or None once the battle is over."""
    hands: list[int]
    """The seats that still fight it by hand."""
    clock: float
    """The receiver's seconds for this turn's battles. They run while it is the mover."""
    view: Raw


class Battle(_Message, frozen=True, kw_only=True, tag="battle"):
    """The turn has closed, and waits for battles by hand. All are told once, and fighters at each move."""

    game_id: int
    turn: int
    seconds_left: float
    """The most that the turn still waits."""
    own: OwnBattle | None = None


class LastCall(_Message, frozen=True, kw_only=True, tag="last_call"):
    """The countdown is at zero: send the plan now with ``final=True``, changed or not."""

    game_id: int
    turn: int


class Notice(_Message, frozen=True, kw_only=True, tag="notice"):
    """Something that a player must be told. The code is one of ``NoticeCode``.

    After any but ``paused_by_error`` the receiver is no longer at that game, and gets no more news of it.
    """

    game_id: int
    code: str
    message: str


class ChatLine(Struct, frozen=True, kw_only=True):
    number: int
    """Rises within a game, so that a client can drop repeats."""
    turn: int
    name: str
    seat: int | None
    """None for a spectator."""
    to: Audience
    to_seat: int | None
    text: str


class Chat(_Message, frozen=True, kw_only=True, tag="chat"):
    """A new line, or for a joiner the last ``CHAT_LINES`` that were meant for them, oldest first."""

    game_id: int
    lines: list[ChatLine]


class Handback(_Message, frozen=True, kw_only=True, tag="handback"):
    """Follows the ``TurnView`` of a player for whom a caretaker planned these turns.

    What came of turn ``n`` is in the view's ``log`` under ``n + 1``. In a live game they are ticks.
    """

    game_id: int
    first_turn: int
    last_turn: int


class Announcement(_Message, frozen=True, kw_only=True, tag="announcement"):
    """Something that all at a game are told, after the ``Lobby`` that shows it."""

    game_id: int
    code: str
    """One of ``Happening``. For any other, show ``message``."""
    seat: int | None
    name: str
    message: str


Message = (
    Welcome
    | Farewell
    | Ok
    | Error
    | GameList
    | Lobby
    | TurnView
    | LiveState
    | Revealed
    | Battle
    | LastCall
    | Notice
    | Chat
    | Handback
    | Announcement
)
