"""The odds of an assault or a hunt, from what the player knows, found by fighting it many times.

Rivals' dragons are taken to be rested, unhurt and of their rough size, and to stay where they were seen.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from shared.dice import Dice
from shared.games.talisman.combat import Combatant, fight_out
from shared.games.talisman.flight import Leg
from shared.games.talisman.formulas.cities import walls
from shared.games.talisman.formulas.dragons import SIZES, traits, typical_traits
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Plan
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area, distance
from shared.grid.terrain import Terrain

_TRIALS = 100
_TRIALS_IF_ALL_AGREE = 25
_MOST_KEPT = 200
_NEAR = 4
_OURS, _THEIRS = 0, 1

Way = Callable[[Dragon, DragonOrders], Sequence[Leg]]


class Odds(NamedTuple):
    chance: int
    """Of taking the city or holding the field, in percent."""
    slain: int
    """Of the attackers, on average."""
    attackers: int
    """Those who arrive in the same month."""
    sent: int
    """All who are sent against the same target."""
    defenders: int
    """The dragons known to be there."""
    nearby: int
    """Other hostile dragons in sight near the target. They are not counted, and may step in."""
    seen: int
    """The month of the sighting that the odds rest on."""


class _Entrant(NamedTuple):
    health: int
    strength: int
    armour: int
    full_health: int = 0
    courage: int | None = None
    is_walls: bool = False


class _TwoSides:
    def team_of(self, seat: int | None) -> int:
        return seat or _OURS

    def are_hostile(self, seat: int | None, other: int | None) -> bool:
        return seat != other


def threats(view: View, area: Area) -> list[KnownDragon]:
    """The hostile dragons in sight near an area."""
    return [
        known
        for known in view.known_dragons
        if known.seen == view.month and view.is_hostile(known.seat) and distance(known.area, area) <= _NEAR
    ]


class Oddsmaker:
    """For one view. ``way`` gives a dragon's itinerary, so that the caller's store of them is used."""

    def __init__(self, view: View, way: Way) -> None:
        self._view, self._way = view, way
        self._tried = lru_cache(_MOST_KEPT)(self._try)

    def odds(self, plan: Plan, group: Sequence[Dragon]) -> Odds | None:
        """Of the attack that the first of ``group`` is on, in the month when most of the group get there.

        None if it attacks nothing, or a home that is still safe then.
        """
        view, target = self._view, self._target(plan.dragons[group[0].id])
        if target is None:
            return None
        sent = [dragon for dragon in view.dragons if self._target(plan.dragons[dragon.id]) is target]
        ways = {dragon.id: self._way(dragon, plan.dragons[dragon.id]) for dragon in sent}
        months = {key: legs[-1].month if legs else view.month for key, legs in ways.items()}
        arrivals = sorted(months[dragon.id] for dragon in group if dragon.id in months)
        month = max(arrivals, key=arrivals.count)
        city = view.city_at(target.area)
        if isinstance(city, KnownCity) and city.home and month <= view.terms.safe_months:
            return None
        ours = tuple(
            self._attacker(dragon, plan.dragons[dragon.id], ways[dragon.id])
            for dragon in sent
            if months[dragon.id] == month
        )
        guards = [
            known
            for known in view.known_dragons
            if known.area == target.area
            and target.seat is not None
            and view.players[known.seat].team == view.players[target.seat].team
        ]
        nearby = sum(known not in guards for known in threats(view, target.area))
        theirs = tuple(map(self._defender, guards))
        if isinstance(target, KnownCity) and target.defence:
            strength, armour = walls(view.rules, target.defence, target.tech)
            theirs += (_Entrant(target.defence, strength, armour, is_walls=True),)
        return Odds(*self._tried(ours, theirs), len(ours), len(sent), len(guards), nearby, target.seen)

    def _target(self, orders: DragonOrders) -> KnownCity | KnownDragon | None:
        if orders.mission == "hunt":
            return self._view.known_dragon(orders.quarry)
        city = self._view.city_at(orders.goal) if orders.mission == "conquer" else None
        return city if isinstance(city, KnownCity) and self._view.is_hostile(city.seat) else None

    def _attacker(self, dragon: Dragon, orders: DragonOrders, legs: Sequence[Leg]) -> _Entrant:
        """As it will be on arrival: wearier, somewhat healed, and without the charms that ran out."""
        view, arrived = self._view, copy(dragon)
        here, month, rests = dragon.area, view.month, 0
        for leg in legs:
            if view.chart.terrain_at(here) != Terrain.WATER:
                rests += leg.month - month
            here, month, arrived.weariness = leg
        arrived.charms = tuple(charm for charm in dragon.charms if charm.months > month - view.month)
        full, strength, armour, _, _ = traits(view.rules, arrived)
        health = min(full, dragon.health + rests * (full * view.rules.dragons.healing // 100))
        return _Entrant(health, strength, armour, full, orders.courage)

    def _defender(self, known: KnownDragon) -> _Entrant:
        rules, city = self._view.rules, self._view.city_at(known.area)
        full, strength, armour, _, _ = typical_traits(rules, known.breed, SIZES[known.size])
        at_home = city is not None and city.home and city.seat == known.seat
        return _Entrant(full, strength, armour, full, None if at_home else rules.start.courage)

    def _try(self, ours: tuple[_Entrant, ...], theirs: tuple[_Entrant, ...]) -> tuple[int, int]:
        """The dice are the same each time, so that the same orders always show the same odds."""
        dice, wins, slain = Dice.seeded("odds"), 0, 0
        entrants = [*((_OURS, each) for each in ours), *((_THEIRS, each) for each in theirs)]
        for trials in range(1, _TRIALS + 1):
            lined_up = sorted(dice.shuffled(entrants), key=lambda entrant: entrant[1].is_walls)
            field = [Combatant(index, side, *each) for index, (side, each) in enumerate(lined_up)]
            fight_out(self._view.rules, dice, _TwoSides(), field)
            wins += {member.seat for member in field if member.stands} == {_OURS}
            slain += sum(member.seat == _OURS and member.health <= 0 for member in field)
            if trials == _TRIALS_IF_ALL_AGREE and wins in (0, trials):
                break
        return 100 * wins // trials, round(slain / trials)
