"""What a game must say of itself to offer Flagship."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from dragons_server.scenarios.arena import Arena
from shared.dice import Dice
from shared.games.options import Options
from shared.games.outcome import Outcome
from shared.grid.geometry import Area
from shared.scenarios.flagship.sight import Fate


class Port(NamedTuple):
    """A city at which a flagship could appear."""

    advancement: int
    population: int
    area: Area


class Piece(NamedTuple):
    id: int
    name: str
    area: Area


class Loss(NamedTuple):
    name: str
    fate: Fate
    by: int | None


class Holding(NamedTuple):
    id: int
    name: str


class FlagshipArena(Arena, Protocol):
    @property
    def dice(self) -> Dice: ...

    def team(self, seat: int) -> int: ...

    def ports(self, seat: int) -> Sequence[Port]:
        """The seat's cities. With none, its flagship appears at its home."""

    def launch(self, seat: int, area: Area, options: Options, disguised: bool) -> Piece:
        """Makes a flagship with a random id, carrying nothing. If ``disguised``, it must look common."""

    def piece(self, piece_id: int) -> Piece:
        """A flagship that still stands."""

    def loss(self, seat: int, piece_id: int) -> Loss | None:
        """How the seat first lost its flagship this turn, or was put out by the game's own rules."""

    def has_sighted(self, seat: int, piece_id: int) -> bool:
        """Whether the seat's view shows that piece, with its owner."""

    def known_cities(self, seat: int) -> Sequence[Area]:
        """Whoever owns them."""

    def can_stand(self, area: Area) -> bool:
        """Whether a flagship can be put down there."""

    def pull_back(self, piece_id: int, area: Area) -> None:
        """Moves it there, and clears its goal."""

    def holdings(self, seat: int) -> Mapping[str, Sequence[Holding]]:
        """What it owns that comes one by one, by kind."""

    def stores(self, seat: int) -> Mapping[str, int]:
        """What it owns that comes in amounts, by kind."""

    def dispose(self, seat: int, kind: str, holding: Holding, heir: int | None) -> None:
        """Passes it on, or with no heir destroys it."""

    def empty_store(self, seat: int, kind: str, heir: int | None, amount: int) -> None:
        """The heir gets that amount, and the rest is destroyed."""

    def relics(self, seat: int) -> Mapping[str, Sequence[Holding]]:
        """What it owns that cannot be destroyed. ``dispose`` with no heir leaves one where it fell."""

    def put_out(self, seat: int, piece_id: int, victor: int | None) -> None:
        """The seat's game is over, and its standing enchantments end. Its holdings are dealt with next."""

    def is_last_turn(self) -> bool: ...

    def forgo_other_victories(self) -> None:
        """Only the last flagship wins, so views need promise nothing else."""

    def outcome(self, ended_by: str, teams: Collection[int]) -> Outcome:
        """The game's end with these winners. Its ranks will be replaced."""
