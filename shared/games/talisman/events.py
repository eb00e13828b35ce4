"""What a seat is told of a month. Plain data: the client words it.

An event names things as they were, since they may be gone or renamed by the time that it is read. Parts
are numbered from 0 in the order that they wake. A ``seat`` of None is nobody, or a free city.
"""

from typing import Literal

from msgspec import Struct

from shared.games.event import Tagged
from shared.games.talisman.rules import Breed, Stage
from shared.games.talisman.view import Ledger
from shared.grid.geometry import Area
from shared.scenarios.stack import ScenarioEvent


class _DragonEvent(Tagged, frozen=True):
    dragon: str
    area: Area


class _CityEvent(Tagged, frozen=True):
    city: str
    area: Area


class GameBegan(_CityEvent, frozen=True):
    """``city`` is the seat's home."""


class EggHatched(_DragonEvent, frozen=True):
    breed: Breed
    quality: int


class TreasuryDry(Tagged, frozen=True):
    unpaid: int
    eggs_lost: int


class DragonHungry(_DragonEvent, frozen=True):
    months_left: int


class DragonDeserted(_DragonEvent, frozen=True):
    pass


class DragonArrived(_DragonEvent, frozen=True):
    """It has reached the place that it is to guard."""


class GoalMoved(_DragonEvent, frozen=True):
    """Its goal proved to be water, and is now ``area``."""


class DragonGrew(_DragonEvent, frozen=True):
    stage: Stage


class DragonFled(_DragonEvent, frozen=True):
    """It is flying home now."""


class DragonSlain(_DragonEvent, frozen=True):
    by: int | None


class Fighter(Struct, frozen=True, gc=False):
    name: str
    seat: int | None
    breed: Breed | None
    """None for a city's defence."""
    health: int
    """As the battle began."""
    full_health: int = 0
    """0 for a city's defence."""
    stage: Stage = "adult"
    id: int | None = None
    """None for a city's defence."""


class Blow(Struct, frozen=True, array_like=True, gc=False):
    """``by`` and ``at`` are indices into the battle's fighters."""

    by: int
    at: int
    damage: int


class Round(Struct, frozen=True, gc=False):
    blows: tuple[Blow, ...]
    fell: tuple[int, ...]
    fled: tuple[int, ...]


class Battle(Tagged, frozen=True):
    area: Area
    city: str | None
    """The city under assault, if it was one."""
    fighters: tuple[Fighter, ...]
    rounds: tuple[Round, ...]
    standing: tuple[int | None, ...]
    """The seats with a fighter left on the field."""


class AssaultBarred(_CityEvent, frozen=True):
    """The home is safe until the end of month ``until``, and the dragons wait there."""

    until: int


class CityTaken(_CityEvent, frozen=True):
    from_seat: int | None


class CityLost(_CityEvent, frozen=True):
    to_seat: int


class CityRebelled(_CityEvent, frozen=True):
    pass


class HomeRestless(_CityEvent, frozen=True):
    """The warning: unguarded, it can rebel in the coming month."""

    uprising: int


class CityFounded(_CityEvent, frozen=True):
    pass


class PartWoke(Tagged, frozen=True):
    part: int


class Clue(_DragonEvent, frozen=True):
    """``quiet``: no part is awake and hidden. ``none``: none is within ``radius``. Otherwise ``part`` is in
    this very area, within ``radius``, or within ``radius`` toward ``bearing``."""

    sign: Literal["quiet", "none", "here", "near", "bearing"]
    radius: int = 0
    part: int | None = None
    bearing: str | None = None


class Rumour(_CityEvent, frozen=True):
    """Told in ``city``: ``part`` lies within ``radius`` of ``area``."""

    part: int
    radius: int


class PartChangedHands(Tagged, frozen=True):
    part: int
    seat: int | None
    how: Literal["found", "picked_up", "seized", "dropped", "torn_free"]


class VaultUsed(_DragonEvent, frozen=True):
    part: int
    stored: bool
    """False when the dragon took it out."""


class TwoPartsHeld(Tagged, frozen=True):
    seat: int
    months_left: int


class Deadlock(Tagged, frozen=True):
    """Three rivals hold a part each. With no months left, this part has left ``seat`` and is hidden anew."""

    part: int
    seat: int
    months_left: int


class SpellLearned(Tagged, frozen=True):
    spell: str
    name: str


class ResearchWasted(Tagged, frozen=True):
    gold: int
    mana: int


class _SpellEvent(Tagged, frozen=True):
    spell: str
    name: str
    target: str
    """The dragon's or city's name; empty for an egg or an area."""
    area: Area | None


class SpellWorked(_SpellEvent, frozen=True):
    pass


class SpellFizzled(_SpellEvent, frozen=True):
    refund: int


class SpellSuffered(_SpellEvent, frozen=True):
    """Some rival cast it on what is this seat's."""


class DragonReborn(_DragonEvent, frozen=True):
    """It has risen at home."""


class DragonEnthralled(_DragonEvent, frozen=True):
    from_seat: int
    to_seat: int


class DragonRested(_DragonEvent, frozen=True):
    """It is whole again, and takes up its mission."""


class DragonTurnedBack(_DragonEvent, frozen=True):
    """A storm has stopped it for the month."""


class QuarryLost(_DragonEvent, frozen=True):
    """The dragon that it hunted is dead, at peace or out of sight, and it stands guard."""


class PartDivined(Tagged, frozen=True):
    """The part lies toward ``bearing`` from ``area``; with no bearing, it is in ``area``."""

    part: int
    area: Area
    bearing: str | None = None


class RealmRead(Tagged, frozen=True):
    seat: int
    gold: int
    mana: int
    eggs: int
    dragons: int
    cities: int
    spells: tuple[str, ...]
    """The names of those that it knows."""
    vault: tuple[int, ...]
    ledger: Ledger | None


class ManaStolen(Tagged, frozen=True):
    """``seat`` is the victim."""

    seat: int
    mana: int


class VisitorCame(Tagged, frozen=True):
    breed: Breed
    price: int
    until: int


class EggBought(Tagged, frozen=True):
    breed: Breed
    price: int


class GiftGiven(Tagged, frozen=True):
    from_seat: int
    to_seat: int
    what: Literal["gold", "egg", "dragon", "city"]
    gold: int = 0
    name: str = ""
    """The dragon's or city's name, or the egg's breed."""
    area: Area | None = None


class TruceChanged(Tagged, frozen=True):
    """``seat`` is the other party. After a notice, the truce holds for the coming month."""

    seat: int
    change: Literal["asked", "began", "notice_given", "notice_received", "ended"]


class PlayerOut(Tagged, frozen=True):
    seat: int
    cause: Literal["conquered", "rebellion", "no_dragons", "scenario"]
    """A scenario tells its reason in an event of its own."""
    by: int | None = None


Event = (
    GameBegan | EggHatched | TreasuryDry | DragonHungry | DragonDeserted | DragonArrived | GoalMoved
    | DragonGrew | DragonFled | DragonSlain | Battle | AssaultBarred | CityTaken | CityLost | CityRebelled
    | HomeRestless | CityFounded | PartWoke | Clue | Rumour | PartChangedHands | VaultUsed | TwoPartsHeld
    | Deadlock
    | SpellLearned | ResearchWasted | SpellWorked | SpellFizzled | SpellSuffered | PlayerOut
    | DragonReborn | DragonEnthralled | DragonRested | DragonTurnedBack | QuarryLost | PartDivined | RealmRead
    | ManaStolen | VisitorCame | EggBought | GiftGiven | TruceChanged | ScenarioEvent
)  # fmt: skip
