"""One cast as it takes effect."""

from dataclasses import dataclass

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import Realm, Working, World
from shared.games.talisman.events import SpellSuffered
from shared.games.talisman.pieces import Charm, City, Dragon
from shared.games.talisman.plan import Cast
from shared.games.talisman.rules import Effect, Spell
from shared.games.talisman.view import Sign
from shared.grid.geometry import Area

UNERRING = 1000
"""A perception from which nothing hides."""


class Fizzle(Exception):
    """The spell cannot work. An effect raises it before it has changed anything."""


@dataclass(frozen=True)
class Casting:
    world: World
    month: Month
    seat: int
    cast: Cast
    spell: Spell

    @property
    def realm(self) -> Realm:
        return self.world.realms[self.seat]

    def is_first_on(self, target: object) -> bool:
        """True once a month for this spell and that target, whoever casts it."""
        mark = (self.cast.spell, target)
        first = mark not in self.month.bewitched
        self.month.bewitched.add(mark)
        return first

    def can_harm(self, piece: Dragon | City) -> bool:
        sacred = (
            isinstance(piece, City) and piece.home and (self.world.homes_are_safe or self.spell.spares_homes)
        )
        warded = any(charm.effect == "ward" for charm in piece.charms)
        return self.world.are_hostile(self.seat, piece.seat) and not (sacred or warded)

    def tell_victim(self, seat: int | None, name: str, area: Area) -> None:
        if seat is not None and seat != self.seat:
            self.world.tell(seat, SpellSuffered(self.cast.spell, self.spell.name, name, area))

    def charm(self, bearer: Dragon | City | Realm, effect: Effect, power: int) -> None:
        """Cast again, a charm starts afresh and does not add up."""
        key, spell = self.cast.spell, self.spell
        others = (charm for charm in bearer.charms if charm.spell != key)
        bearer.charms = (*others, Charm(key, spell.name, effect, power, spell.months))
        if not isinstance(bearer, Realm):
            self.world.casters.setdefault(bearer.id, {})[key] = self.seat

    def leave_sign(self, area: Area, months: int = 0) -> Working:
        spell = self.spell
        sign = Sign(self.cast.spell, spell.name, spell.effect, area, spell.radius, months, self.seat)
        self.world.workings.append(Working(sign, spell.power))
        return self.world.workings[-1]
