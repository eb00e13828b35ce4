"""All that is true of one game. The three lists of the board have one entry for each square."""

from msgspec import Struct

from shared.dice import Dice
from shared.games.outcome import Outcome
from shared.games.throne.rules import Rules
from shared.games.throne.squares import Side
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import Player


class Realm(Struct):
    team: int
    points: int
    out_at: int | None = None


class World(Struct, kw_only=True):
    rules: Rules
    dice: Dice
    width: Side
    height: Side
    pace: int
    last_tick: int | None
    tick: int = 1
    terrain: list[Terrain]
    owners: list[int | None]
    troops: list[int]
    ready_at: dict[int, int]
    """For every town and city, and no other square, the tick from which recruiting is sure."""
    realms: list[Realm]
    outcome: Outcome | None = None

    def teams(self) -> tuple[int, ...]:
        return tuple(realm.team for realm in self.realms)

    def player(self, seat: int) -> Player:
        held = [self.terrain[square] for square in self.ready_at if self.owners[square] == seat]
        realm, cities = self.realms[seat], held.count(Terrain.CITY)
        return Player(
            realm.team, cities, len(held) - cities, self.owners.count(seat), realm.out_at is not None
        )
