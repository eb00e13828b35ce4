"""What the operator may ask of a server, and what comes back. Internal: the commands are the interface."""

from msgspec import Struct

from shared.protocol.messages import Receipt


class _Order(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Ping(_Order, frozen=True):
    pass


class Stop(_Order, frozen=True):
    pass


class ListGames(_Order, frozen=True):
    """Gives ``GameRow``s."""


class ListDamage(_Order, frozen=True):
    """Gives a line for each fault that has been found in a stored game."""


class ListPlayers(_Order, frozen=True):
    """Gives ``PlayerRow``s."""


class SetPaused(_Order, frozen=True):
    game_id: int
    paused: bool


class HostLog(_Order, frozen=True):
    """Gives its lines."""

    game_id: int


class FindPlayer(_Order, frozen=True):
    """Like the next three, gives the account's name as it was registered."""

    name: str


class Kick(_Order, frozen=True):
    name: str


class SetBanned(_Order, frozen=True):
    name: str
    banned: bool


class ResetPassword(_Order, frozen=True):
    name: str
    password: str


class Export(_Order, frozen=True):
    """Gives what a game file wraps."""

    game_id: int


class Import(_Order, frozen=True):
    """Gives ``Imported``."""

    contents: bytes


class TurnFiles(_Order, frozen=True):
    """Gives ``Letter``s."""

    game_id: int


class TakeOrders(_Order, frozen=True):
    """Gives ``Taken``."""

    game_id: int
    contents: bytes


class RunTurn(_Order, frozen=True):
    game_id: int
    turn: int


class AskProgress(_Order, frozen=True):
    """Gives ``Progress``."""

    game_id: int


PostOrder = TurnFiles | TakeOrders | RunTurn | AskProgress
Order = (
    Ping
    | Stop
    | ListGames
    | ListDamage
    | ListPlayers
    | SetPaused
    | HostLog
    | FindPlayer
    | Kick
    | SetBanned
    | ResetPassword
    | Export
    | Import
    | PostOrder
)


class GameRow(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    game: str
    state: str
    turn: int
    players: list[str]


class PlayerRow(Struct, frozen=True, kw_only=True):
    name: str
    online: bool
    banned: bool
    games: list[int]


class Letter(Struct, frozen=True):
    player: str
    file_name: str
    contents: bytes


class Taken(Struct, frozen=True):
    player: str
    receipt: Receipt


class Progress(Struct, frozen=True):
    turn: int
    awaited: list[str]
    over: bool
    paused: bool


class Claim(Struct, frozen=True):
    name: str
    code: str


class Imported(Struct, frozen=True):
    game_id: int
    name: str
    claims: list[Claim]
