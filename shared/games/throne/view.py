"""What one seat, or a watcher, knows. The three lists of the board have one entry for each square."""

from msgspec import Struct

from shared.games.throne.rules import Rules
from shared.games.throne.squares import Side, neighbours
from shared.games.throne.terrain import Terrain


class Player(Struct, frozen=True):
    """Only what anyone could count on the board."""

    team: int
    cities: int
    towns: int
    land: int
    out: bool


class View(Struct, frozen=True, kw_only=True):
    rules: Rules
    width: Side
    height: Side
    tick: int
    last_tick: int | None
    """When this tick ends, the best score wins. None in a game of one player."""
    seat: int | None
    terrain: list[Terrain]
    owners: list[int | None]
    troops: list[int | None]
    """None in every forest of a rival, even an empty one."""
    points: int
    waits: dict[int, int]
    """For each own town and city, the ticks until recruiting is sure: 0 when it is."""
    players: list[Player]

    def around(self, square: int) -> tuple[int, ...]:
        return neighbours(self.width, self.height)[square]

    def is_rival(self, owner: int | None) -> bool:
        """Whether ``owner`` is a player of another team. To a watcher, every player is."""
        if owner is None:
            return False
        return self.seat is None or self.players[owner].team != self.players[self.seat].team
