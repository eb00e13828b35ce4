"""What a bot casts. It judges a spell by its effect, and so only once it knows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter

import numpy as np

from dragons_server.bots.talisman.manhunt import sighted_flagships
from shared.games.talisman import edits
from shared.games.talisman.forecast import mana_left
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.legality import cast_fault
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import NESTS, Spell
from shared.games.talisman.scenarios.flagship import own_flagship, threats
from shared.games.talisman.targets import is_valid_area
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain

_ENOUGH = 60
"""A cast's worth and the mana left must add up to this, so a small gain is taken only in plenty."""
_MOST_WEIGHED = 16


Use = tuple[int, int | None, Area | None]
"""A worth, and the target and area that have it."""


def choose_casts(view: View, plan: Plan) -> Plan:
    spells = {key: spell for key, spell in view.rules.spells.items() if spell.mana <= view.mana}
    if not spells:
        return plan
    judge, left = _Judge(view, plan), mana_left(view, plan)
    wishes = [
        (worth, key, target, area)
        for key, spell in spells.items()
        for worth, target, area in judge.uses(key, spell)
        if worth > 0
    ]
    for worth, key, target, area in sorted(wishes, key=itemgetter(0), reverse=True)[:_MOST_WEIGHED]:
        if worth + left < _ENOUGH:
            break
        if spells[key].mana > left or (target is None and any(other.spell == key for other in plan.casts)):
            continue
        if not cast_fault(view, plan, cast := Cast(key, target, area)):
            plan, left = edits.with_cast(plan, cast), left - spells[key].mana
    return plan


def _uncharmed(key: str, pieces: Sequence[Dragon | City], worths: list[int]) -> list[Use]:
    if not any(worths):
        return []
    return [
        (worth, piece.id, None)
        for piece, worth in zip(pieces, worths, strict=True)
        if worth and not (piece.charms and any(charm.spell == key for charm in piece.charms))
    ]


class _Judge:
    """Says what a spell would be worth on a target, from 0 to 100."""

    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan, self.hostile = view, plan, view.hostile_seats()
        self.foes = [d for d in view.known_dragons if d.seen == view.month and d.seat in self.hostile]
        self.raiders = [foe for foe in self.foes if distance(foe.area, view.home) <= 3]
        self.besieged = len(self.raiders) >= 2 and not view.homes_are_safe
        self.errands = [
            (dragon, orders := plan.dragons[dragon.id], distance(dragon.area, orders.goal))
            for dragon in view.dragons
        ]
        """Each dragon, its orders, and how far it has to go."""
        self.stormed = {o.goal for _, o, away in self.errands if o.mission == "conquer" and away <= 4}
        self.unclaimed = [index for index, part in enumerate(view.parts) if part.state == "hidden"]
        self.flagship, self.quarries = own_flagship(view), sighted_flagships(view)

    def uses(self, key: str, spell: Spell) -> list[Use]:
        view = self.view
        match spell.target:
            case "own_dragon":
                return _uncharmed(key, view.dragons, self._on_dragons(spell))
            case "own_city":
                return _uncharmed(key, view.cities, self._on_cities(spell))
            case "own_piece":
                on_dragons = _uncharmed(key, view.dragons, self._on_dragons(spell))
                return on_dragons + _uncharmed(key, view.cities, self._on_cities(spell))
            case "egg":
                return [(35, nest.egg, None) for nest in self.plan.nests if nest]
            case "dead_dragon":
                return [(70 + min(20, dead.age // 3), dead.id, None) for dead in view.graves]
            case "rival_dragon":
                return [
                    (worth, foe.id, None) for foe, worth in zip(self.foes, self._on_foes(spell), strict=True)
                ]
            case "rival_city":
                ranked = sorted(self._on_rival_cities(spell), reverse=True)
                return [(worth, target, None) for worth, target in ranked[:2]]
            case "dragon_to_area":
                return [(50, dragon.id, orders.goal) for dragon, orders, away in self.errands if away > 6]
            case "area":
                if any(sign.spell == key and sign.seat == view.seat and sign.months for sign in view.signs):
                    return []
                return [(worth, None, area) for worth, area in self._on_land(spell)]
            case "none":
                lasts = any(charm.spell == key for charm in view.charms)
                return [] if lasts else [(self._on_realm(spell), None, None)]

    @cached_property
    def wounds(self) -> list[int]:
        return [100 - 100 * d.health // full_health_of(self.view.rules, d) for d in self.view.dragons]

    def _on_dragons(self, spell: Spell) -> list[int]:
        """For each of the view's dragons."""
        worths = self._on_common_dragons(spell)
        if self.flagship:
            index = self.view.dragons.index(self.flagship)
            if spell.effect in ("armour", "rebirth", "ward") and threats(self.view):
                worths[index] = 80
            elif spell.effect == "heal":
                worths[index] = min(100, 3 * self.wounds[index])
        return worths

    def _on_common_dragons(self, spell: Spell) -> list[int]:
        view, errands = self.view, self.errands
        match spell.effect:
            case "heal":
                return [wounds if wounds >= 35 else 0 for wounds in self.wounds]
            case "refresh":
                return [d.weariness * 2 // 3 if d.weariness >= 50 else 0 for d in view.dragons]
            case "strength" | "armour" | "rebirth":
                fields = self.stormed | {view.home} if self.besieged else self.stormed
                worth = 40 if spell.effect == "rebirth" else 55
                return [worth * (away <= 4 and orders.goal in fields) for _, orders, away in errands]
            case "speed":
                return [
                    0 if away < 6 else 60 if dragon.parts or orders.mission == "search" else 20
                    for dragon, orders, away in errands
                ]
            case "perception":
                return [45 * (orders.mission == "search" and away <= 3) for _, orders, away in errands]
            case "stealth":
                return [70 if dragon.parts and away > 2 else 0 for dragon, _, away in errands]
            case "ward":
                return [25 if dragon.parts else 0 for dragon in view.dragons]
            case "lay" if len(view.eggs) <= NESTS:
                return [65 * (dragon.area == view.home) for dragon in view.dragons]
            case "move":
                worth = 90 if self.besieged else 40
                return [worth * (orders.goal == view.home and away >= 4) for _, orders, away in errands]
            case "dowse" if self._is_vague(30):
                return [60 * (orders.mission == "search") for _, orders, _ in errands]
        return [0] * len(errands)

    def _is_vague(self, areas: int) -> bool:
        """Whether some hidden part may lie in more than that many areas."""
        return any(np.count_nonzero(self.view.chart.lead_mask(part)) > areas for part in self.unclaimed)

    def _on_cities(self, spell: Spell) -> list[int]:
        cities = self.view.cities
        match spell.effect:
            case "income":
                return [city.population // 300 for city in cities]
            case "calm":
                return [2 * city.uprising if city.uprising >= 15 else 0 for city in cities]
            case "fortify":
                return list(map(self._on_walls, cities))
            case "ward":
                return [40 * (city.home and self.besieged) for city in cities]
        return [0] * len(cities)

    def _on_walls(self, city: City) -> int:
        if city.defence >= self.view.rules.cities.most_defence:
            return 0
        x, y = city.area
        raiders = sum(
            count for at, count in self.flocks.items() if -3 <= at[0] - x <= 3 and distance(at, (x, y)) <= 3
        )
        return min(90, (30 if city.home else 15) * raiders + 10 * city.home)

    @cached_property
    def flocks(self) -> Counter[Area]:
        return Counter([foe.area for foe in self.foes])

    def _on_foes(self, spell: Spell) -> list[int]:
        match spell.effect:
            case "wound":
                return [
                    10 if f.id not in self.pressing else 100 if f in self.quarries else 70 for f in self.foes
                ]
            case "speed":
                return [45 * (foe.id in self.pressing and foe.area not in self.stormed) for foe in self.foes]
            case "enthral":
                # A rival's health is hidden, but one that this realm's magic has just struck is likely hurt.
                struck = {sign.area for sign in self.view.signs if sign.effect in ("wound", "scorch")}
                return [80 * (foe.area in struck) for foe in self.foes]
        return [0] * len(self.foes)

    @cached_property
    def pressing(self) -> set[int]:
        """The foes that matter most just now."""
        foes = [foe for foe in self.foes if foe.carrier or foe.area in self.stormed]
        foes += [foe for foe in self.quarries if any(o.quarry == foe.id for _, o, _ in self.errands)]
        return {foe.id for foe in (foes + self.raiders if self.besieged else foes)}

    def _on_rival_cities(self, spell: Spell) -> list[tuple[int, int]]:
        """Worths and ids."""
        view, holders = self.view, {part.holder for part in self.view.parts}
        cities = [city for city in view.known_cities if city.seat is not None and city.seat in self.hostile]

        def near(city: KnownCity) -> int:
            return max(0, 12 - distance(city.area, view.home))

        match spell.effect:
            case "burn":
                return [
                    (min(100, city.defence // 3), city.id) for city in cities if city.area in self.stormed
                ]
            case "incite":
                return [(15 + near(c) + c.population // 600, c.id) for c in cities if not c.home]
            # The victim's pool needs time to fill again.
            case "siphon" if view.month % 4 == 0:
                return [(45 + near(city), city.id) for city in cities]
            case "chill" if view.month % 3 == 0 and any(egg.warmth for egg in view.eggs):
                return [(10 + near(city) + 15 * (city.seat in holders), city.id) for city in cities]
            case "spy":
                unfound = holders - {city.seat for city in view.known_cities if city.home}
                return [(50, city.id) for city in cities if city.seat in unfound]
        return []

    def _on_land(self, spell: Spell) -> Iterator[tuple[int, Area]]:
        view, chart = self.view, self.view.chart
        match spell.effect:
            case "reveal" if Terrain.UNKNOWN.value in chart.terrain:
                if spot := best_spot(chart.terrain_grid() == Terrain.UNKNOWN.value, view.home, spell.radius):
                    yield 35, spot
            case "scorch":
                wooded = (area for area in self.flocks if chart.terrain_at(area) == Terrain.FOREST)
                yield from ((min(90, 25 * self.flocks[area]), area) for area in wooded)
            case "quake":
                stormed = (city for city in view.known_cities if city.area in self.stormed)
                yield from ((min(100, city.defence // 3), city.area) for city in stormed)
            case "storm":
                yield 85 * self.besieged, view.home
            case "mist" | "phantom":
                yield 35 * bool(self.raiders), view.home
            case "found":
                around = areas_around(view.home, 4, chart.width, chart.height)
                if site := next((area for area in around if is_valid_area(view, spell, area)), None):
                    yield 80, site

    def _on_realm(self, spell: Spell) -> int:
        match spell.effect:
            case "heal":
                wounds = sum(self.wounds)
                return min(100, wounds // 3) if wounds >= 120 else 0
            case "locate":
                return 100 * self._is_vague(1)
            case "true_sight":
                return 25 * any(part.holder is not None for part in self.view.parts)
        return 0
