"""What the server sends: one answer to each request, and news whenever there is some.

A turn goes: ``TurnView``; uploads, with a ``Lobby`` whenever a ready mark changes; at zero a ``LastCall``,
which is skipped when all are ready; then a ``Lobby`` and the next ``TurnView``. The last ``TurnView`` of a
game follows a ``Lobby`` whose state is ``over``. A game's own parts are ``Raw`` JSON, so that nothing here
names a game: read them with ``msgspec.json.decode(message.view, type=...)``.
"""

from enum import StrEnum

from msgspec import Raw, Struct

from shared.games.declaration import Dropped, Outcome
from shared.games.options import Options
from shared.protocol.requests import RequestId


class GameState(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    PAUSED = "paused"
    OVER = "over"


class Pause(StrEnum):
    """Why a game is paused. ``Lobby.pause`` is plain text, so that a server may have other reasons."""

    UNATTENDED = "unattended"
    """No player is connected. It goes on when one joins."""
    ERROR = "error"
    """A turn could not be resolved or stored. ``Start`` tries again."""


class Control(StrEnum):
    """Who plays a seat. ``SeatInfo.controller`` is plain text, so that a server may have other kinds."""

    OPEN = "open"
    PLAYER = "player"
    BOT = "bot"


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


class GameList(_Message, frozen=True, kw_only=True, tag="games"):
    """Every game, newest first. Sent after a login and on each change; a new turn alone is no change."""

    games: list[GameInfo]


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
    your_seat: int
    may_take_over: bool
    """Whether the receiver may send ``TakeOver`` now."""
    seats: list[SeatInfo]
    options: Options
    turn: int
    seconds_left: float | None
    """As in ``TurnView``. It stands still while the game is paused."""
    outcome: Outcome | None


class TurnLog(Struct, frozen=True):
    turn: int
    events: Raw
    """A JSON list of what the seat was told as that turn began."""


class TurnView(_Message, frozen=True, kw_only=True, tag="view"):
    """Announces each turn, and follows a ``Join`` or ``TakeOver`` in a game that has begun."""

    game_id: int
    turn: int
    seat: int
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


class LastCall(_Message, frozen=True, kw_only=True, tag="last_call"):
    """The countdown is at zero: send the plan now with ``final=True``, changed or not."""

    game_id: int
    turn: int


class Notice(_Message, frozen=True, kw_only=True, tag="notice"):
    """Something that a game's players must be told. The code is ``paused_by_error``."""

    game_id: int
    code: str
    message: str


PAUSED_BY_ERROR = "paused_by_error"

Message = Welcome | Ok | Error | GameList | Lobby | TurnView | LastCall | Notice
