"""Dragons, cities and eggs as their owner knows them.

Both the world and the owner's view hold these, so nothing that an owner may not know belongs here. Every
field's value is immutable, so a shallow copy is a safe one.
"""

from msgspec import Struct

from shared.games.talisman.plan import CityOrders, DragonOrders
from shared.games.talisman.rules import Breed, Effect
from shared.grid.geometry import Area

HATCHED = 10_000
"""An egg's warmth when it hatches."""


class Charm(Struct, frozen=True, gc=False):
    """A lasting spell on a dragon or city."""

    spell: str
    name: str
    effect: Effect
    power: int
    months: int
    """How many more months it acts in."""


class Build(Struct, frozen=True):
    """A dragon made to order. Each is a percent of what its breed and age would give."""

    strength: int
    armour: int
    speed: int


class Guise(Struct, frozen=True):
    """What other players take a dragon for: a common one of this breed, ``younger`` by so many months."""

    breed: Breed
    younger: int


class Dragon(Struct, kw_only=True, gc=False):
    id: int
    seat: int
    name: str
    breed: Breed
    quality: int
    """Percent, from the heat of its egg."""
    area: Area
    health: int
    orders: DragonOrders
    age: int = 0
    """In months."""
    experience: int = 0
    """Victories."""
    weariness: int = 0
    hunger: int = 0
    """Months running without food."""
    headway: int = 0
    """Flight already made toward its next area."""
    charms: tuple[Charm, ...] = ()
    parts: tuple[int, ...] = ()
    """The parts of the Talisman that it carries."""
    trail: tuple[Area, ...] = ()
    """Last month's flight, from where it set out. Empty if it stayed."""
    build: Build | None = None
    guise: Guise | None = None


class City(Struct, kw_only=True, gc=False):
    id: int
    seat: int | None
    """None for a free city."""
    name: str
    area: Area
    population: int
    defence: int
    tech: int
    orders: CityOrders
    uprising: int = 0
    """The chance of rebellion each month, in percent."""
    home: bool = False
    warned: bool = False
    """A home that can rebel this month."""
    defence_fund: int = 0
    """Invested gold that has not yet bought a whole point, as is ``tech_fund``."""
    tech_fund: int = 0
    charms: tuple[Charm, ...] = ()


class Egg(Struct, kw_only=True, gc=False):
    id: int
    breed: Breed
    nest: int | None = None
    """None while it lies cold in the rack."""
    heat: int = 0
    warmth: int = 0
    merit: int = 0
    """The sum, over its warmth so far, of the quality that each month's heat gave."""


def charm_power(charms: tuple[Charm, ...], effect: Effect) -> int:
    power = 0
    for charm in charms:
        if charm.effect == effect:
            power += charm.power
    return power
