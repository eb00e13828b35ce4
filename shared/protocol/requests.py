"""What a client sends. One connection's requests are answered in the order that they were sent.

The way in: ``Hello``; one of ``Register``, ``Login``, ``TokenLogin`` and ``SoloLogin``; ``CreateGame`` or
``Join``; the host's ``Start``; then ``UploadPlan`` as often as the player edits, or in a live game
``Command``. A request's answer always comes before the messages that it causes.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Raw, Struct

Whole = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=100)]
Typed = Annotated[str, Meta(max_length=1000)]
"""What a person typed. The true limits are checked later, where the refusal can be worded for them."""
RequestId = Annotated[int, Meta(ge=-(2**53), le=2**53)] | Word | None
GivenOptions = Annotated[dict[Word, object], Meta(max_length=200)]


class Audience(StrEnum):
    ALL = "all"
    TEAM = "team"
    SEAT = "seat"


class _Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    id: RequestId = None
    """Comes back in the answer."""


class Hello(_Request, frozen=True, kw_only=True, tag="hello"):
    """The first message. Answered with ``Welcome`` in place of ``Ok``."""

    protocol: Whole
    heartbeat: bool = False
    """A promise to send something every few seconds. ``SILENCE_SECONDS`` without it end the connection."""
    packed: bool = False
    """Asks for views and lobbies as changes, which ``packing.Inbox`` reads."""


class Ping(_Request, frozen=True, kw_only=True, tag="ping"):
    """Answered with ``Ok``, at any time."""


class Register(_Request, frozen=True, kw_only=True, tag="register"):
    """Like every login, answered with ``Ok(name, token)`` and then a ``GameList``."""

    name: Typed
    password: Typed
    server_password: Typed = ""


class Login(_Request, frozen=True, kw_only=True, tag="login"):
    name: Typed
    password: Typed
    server_password: Typed = ""


class TokenLogin(_Request, frozen=True, kw_only=True, tag="token_login"):
    token: Typed


class SoloLogin(_Request, frozen=True, kw_only=True, tag="solo_login"):
    """The only login on a solo server (see ``launch``). It is one account whatever the name; no token."""

    secret: Typed
    name: Typed


class Logout(_Request, frozen=True, kw_only=True, tag="logout"):
    """Revokes this connection's token. The connection stays open, and may log in again."""


class ChangePassword(_Request, frozen=True, kw_only=True, tag="change_password"):
    """Answered with ``Ok(token)``. Every other token of the account is revoked."""

    old_password: Typed
    new_password: Typed


class CreateGame(_Request, frozen=True, kw_only=True, tag="create_game"):
    """Answered with ``Ok(game_id)``, then a ``Lobby``. The creator is host and has seat 0."""

    game: Word
    name: Typed
    seats: Whole
    bots: Annotated[list[Word], Meta(max_length=1000)] = []
    """Levels for the last seats."""
    options: GivenOptions = {}
    password: Typed = ""
    """Empty for a game that anyone may enter."""


class _GameRequest(_Request, frozen=True, kw_only=True):
    game_id: Whole


class Join(_GameRequest, frozen=True, kw_only=True, tag="join"):
    """Returns to one's own seat, or takes a lobby's first open one.

    Answered with ``Ok(game_id, seat)``, a ``Lobby`` and, once the game has begun, a ``TurnView``. A new
    connection hears nothing from a game until it joins.
    """

    password: Typed = ""
    """The game's. One's own seat never needs it, nor does a spectator who has given it."""


class Watch(_GameRequest, frozen=True, kw_only=True, tag="watch"):
    """Makes one who has no seat a spectator. Answered like ``Join``, with no seat."""

    password: Typed = ""


class ClaimSeat(_GameRequest, frozen=True, kw_only=True, tag="claim_seat"):
    """Takes a seat of an imported game. Answered like ``Join``."""

    code: Typed


class Leave(_GameRequest, frozen=True, kw_only=True, tag="leave"):
    """Frees one's seat in a lobby, which closes when its last player goes. A begun game keeps the seat."""


class SetSeat(_GameRequest, frozen=True, kw_only=True, tag="set_seat"):
    """The host, in the lobby, gives a seat that no player holds to a bot, or opens it with ``bot=None``."""

    seat: Whole
    bot: Word | None = None
    by_file: Typed | None = None
    """In place of a bot: the name of one who will play by file."""


class SetOptions(_GameRequest, frozen=True, kw_only=True, tag="set_options"):
    """The host, in the lobby, changes the options named and, if given, the number of seats.

    In a game that has begun, only ``turn_seconds`` may be changed.
    """

    options: GivenOptions = {}
    seats: Whole | None = None


class SetSeatOptions(_GameRequest, frozen=True, kw_only=True, tag="set_seat_options"):
    """In the lobby: replaces all of a seat's own options that the sender may set. A scenario says who may."""

    seat: Whole
    options: GivenOptions = {}


class DressSeat(_GameRequest, frozen=True, kw_only=True, tag="dress_seat"):
    """In the lobby: one's own seat, or any by the host. A colour is swapped with a bot or an open seat."""

    seat: Whole
    colour: Whole | None = None
    emblem: Whole | None = None
    team: Whole | None = None


class SetReady(_GameRequest, frozen=True, kw_only=True, tag="set_ready"):
    """The lobby's ready mark. Changed options clear the marks, and ``Start`` does not need them."""

    ready: bool


class Kick(_GameRequest, frozen=True, kw_only=True, tag="kick"):
    """The host, in the lobby, opens a player's seat. The player gets a ``Notice`` and no more news."""

    seat: Whole


class AddCompanion(_GameRequest, frozen=True, kw_only=True, tag="add_companion"):
    """In the lobby: seats another player at the sender's computer. The sender may ``Kick`` them again."""

    name: Typed


class ChangeSeat(_GameRequest, frozen=True, kw_only=True, tag="change_seat"):
    """Puts another of this computer's seats at the screen. Answered like ``Join``."""

    seat: Whole


class DeleteGame(_GameRequest, frozen=True, kw_only=True, tag="delete_game"):
    """The host removes a game for good, while no other player is connected to it."""


class Say(_GameRequest, frozen=True, kw_only=True, tag="say"):
    """Stored, and sent as ``Chat`` to its audience and its speaker."""

    text: Annotated[str, Meta(max_length=10_000)]
    to: Audience = Audience.ALL
    seat: Whole | None = None
    """For ``Audience.SEAT``."""


class PauseGame(_GameRequest, frozen=True, kw_only=True, tag="pause"):
    """The host stops the countdown. Plans are still taken."""


class ResumeGame(_GameRequest, frozen=True, kw_only=True, tag="resume"):
    """The host ends a pause of any kind."""


class GiveSeat(_GameRequest, frozen=True, kw_only=True, tag="give_seat"):
    """The host gives an absent player's seat to a spectator, who gets a ``Lobby`` and a ``TurnView``."""

    seat: Whole
    name: Typed


class Start(_GameRequest, frozen=True, kw_only=True, tag="start"):
    """The host begins; open seats go to ``normal`` bots. Everyone gets a ``Lobby``, then a ``TurnView``.

    For a game that an error has paused, any of its players may send it to try that turn again.
    """


class TakeOver(_GameRequest, frozen=True, kw_only=True, tag="take_over"):
    """A latecomer, spectator or player who is out takes a living bot's seat, once. Answered like ``Join``."""

    seat: Whole
    password: Typed = ""
    """As in ``Join``."""


class UploadPlan(_GameRequest, frozen=True, kw_only=True, tag="plan"):
    """Answered with ``Ok(revision, dropped)`` once it is on disk, or with the error ``turn_over``."""

    turn: Whole
    plan: Raw
    """A JSON object, laid over the stored plan: what it leaves out keeps its value."""
    ready: bool | None = None
    """None keeps the stored mark."""
    seat: Whole | None = None
    revision: Whole | None = None
    """Counts up from the ``TurnView``'s. One below the stored revision is refused; None is the next one."""
    final: bool = False
    """The last upload of this turn, sent on ``LastCall``, so that the turn need not wait out its grace."""


class Fight(_GameRequest, frozen=True, kw_only=True, tag="fight"):
    """A move in a battle by hand: answered with ``Ok`` once it is on disk, and then a ``Battle``."""

    turn: Whole
    battle: Whole
    step: Whole = 0
    """Like ``battle``, from the last ``OwnBattle``."""
    move: Raw
    """One of the game's moves. With ``null``, at any step, the computer finishes this battle."""


class Command(_GameRequest, frozen=True, kw_only=True, tag="command"):
    """In a live game: answered with ``Ok`` and then a ``LiveState``, or with ``refused`` or ``too_fast``."""

    command: Raw
    """One of the game's commands, as a JSON object."""
    quiet: bool = False
    """For controls that the next ones replace: it is answered only if it is malformed, and may overtake."""


class AskFigures(_GameRequest, frozen=True, kw_only=True, tag="figures"):
    """Once a game is over: answered with ``Ok(figures)`` for up to ``FIGURE_TURNS`` turns from ``turn``."""

    turn: Whole
    password: Typed = ""
    """As in ``Join``."""


class Replay(_GameRequest, frozen=True, kw_only=True, tag="replay"):
    """Once a game is over: answered with ``Ok(past)``, a stored turn as it began."""

    turn: Whole
    seat: Whole | None = None
    """Through whose eyes. None hides nothing."""
    password: Typed = ""
    """As in ``Join``."""


class ExportTurn(_GameRequest, frozen=True, kw_only=True, tag="export_turn"):
    """The host fetches the turn file of a seat that is played by file: ``Ok(file, file_name)``."""

    seat: Whole


class ImportOrders(_GameRequest, frozen=True, kw_only=True, tag="import_orders"):
    """The host hands in an orders file. Answered with ``Ok(receipt)`` once its plan is on disk."""

    file: bytes


class RunTurn(_GameRequest, frozen=True, kw_only=True, tag="run_turn"):
    """The host of a game with seats by file ends this turn without those who are not ready."""

    turn: Whole


Request = (
    Hello
    | Ping
    | Register
    | Login
    | TokenLogin
    | SoloLogin
    | Logout
    | ChangePassword
    | CreateGame
    | Join
    | Watch
    | ClaimSeat
    | Leave
    | SetSeat
    | SetOptions
    | SetSeatOptions
    | DressSeat
    | SetReady
    | Kick
    | AddCompanion
    | ChangeSeat
    | DeleteGame
    | Say
    | PauseGame
    | ResumeGame
    | GiveSeat
    | Start
    | TakeOver
    | UploadPlan
    | Fight
    | Command
    | AskFigures
    | Replay
    | ExportTurn
    | ImportOrders
    | RunTurn
)
