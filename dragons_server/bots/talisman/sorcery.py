"""What a bot casts. It judges a spell by its effect, and so only once it knows it."""

from operator import itemgetter

import numpy as np

from dragons_server.bots.talisman.manhunt import sighted_flagships
from dragons_server.bots.talisman.survey import Survey, within
from shared.games.talisman import edits
from shared.games.talisman.forecast import mana_left
from shared.games.talisman.legality import cast_fault
from shared.games.talisman.pieces import City
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import NESTS, Spell
from shared.games.talisman.scenarios.flagship import own_flagship, rivals_in_reach
from shared.games.talisman.targets import is_valid_area
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain

_ENOUGH = 60
"""A cast's worth and the mana left must add up to this, so a small gain is taken only in plenty."""
_MOST_WEIGHED = 16
_FOREST = Terrain.FOREST

Wish = tuple[int, str, int | None, Area | None]
"""A worth, and the spell, target and area that have it."""
Worths = dict[int, int]
"""By the target's id. One that is worth nothing may be left out."""


def choose_casts(survey: Survey, plan: Plan) -> Plan:
    view = survey.view
    spells = {key: spell for key, spell in view.rules.spells.items() if spell.mana <= view.mana}
    if not spells:
        return plan
    left = mana_left(view, plan)
    judge, wishes = _Judge(survey, plan, least=max(1, _ENOUGH - left)), []
    for key, spell in spells.items():
        wishes += judge.wishes(key, spell)
    for worth, key, target, area in sorted(wishes, key=itemgetter(0), reverse=True)[:_MOST_WEIGHED]:
        if worth + left < _ENOUGH:
            break
        spell = spells[key]
        if spell.mana > left or (target is None and any(other.spell == key for other in plan.casts)):
            continue
        if spell.target == "area" and area is None:
            area = _darkest(view, spell)
        if not cast_fault(view, plan, cast := Cast(key, target, area)):
            plan, left = edits.with_cast(plan, cast), left - spell.mana
    return plan


def _darkest(view: View, spell: Spell) -> Area | None:
    """Where to reveal. It is dear to find, so the wish for it names no area."""
    return best_spot(view.chart.terrain_grid() == Terrain.UNKNOWN.value, view.home, spell.radius)


class _Judge:
    """Says what a spell would be worth on a target, from 0 to 100. Less than ``least`` is of no interest."""

    def __init__(self, survey: Survey, plan: Plan, least: int) -> None:
        self.view = view = survey.view
        self.plan, self.least = plan, least
        self.hostile, self.foes, self.fitness = survey.hostile, survey.in_sight, survey.fitness
        self.raiders = within(3, view.home, self.foes)
        self.besieged = len(self.raiders) >= 2 and not view.homes_are_safe
        self.errands = [
            (d, orders := plan.dragons[d.id], 0 if d.area == orders.goal else distance(d.area, orders.goal))
            for d in view.dragons
        ]
        """Each dragon, its orders, and how far it has to go."""
        self.stormed = {o.goal for _, o, away in self.errands if o.mission == "conquer" and away <= 4}
        self.flagship, self.quarries = own_flagship(view), sighted_flagships(view)
        own = (view.dragons, view.cities)
        self.charmed = {
            (charm.spell, p.id) for pieces in own for p in pieces if p.charms for charm in p.charms
        }

    def wishes(self, key: str, spell: Spell) -> list[Wish]:
        view, least = self.view, self.least
        match spell.target:
            case "own_dragon":
                worths = self._on_dragons(spell)
            case "own_city":
                worths = self._on_cities(spell)
            case "area":
                wishes: list[Wish] = [(w, key, None, area) for w, area in self._on_land(spell) if w >= least]
                return [] if wishes and self._lies_on_land(key) else wishes
            case "rival_dragon":
                worths = self._on_foes(spell)
            case "rival_city":
                worths = {
                    city: worth for worth, city in sorted(self._on_rival_cities(spell), reverse=True)[:2]
                }
            case "own_piece":
                worths = self._on_dragons(spell) | self._on_cities(spell)
            case "egg":
                worths = {nest.egg: 35 for nest in self.plan.nests if nest}
            case "dead_dragon":
                worths = {dead.id: 70 + min(20, dead.age // 3) for dead in view.graves}
            case "dragon_to_area":
                return [
                    (50, key, dragon.id, orders.goal) for dragon, orders, away in self.errands if away > 6
                ]
            case "none":
                worth = 0 if any(charm.spell == key for charm in view.charms) else self._on_realm(spell)
                return [(worth, key, None, None)] if worth >= least else []
        if not worths:
            return []
        return [
            (worth, key, target, None)
            for target, worth in worths.items()
            if worth >= least and (key, target) not in self.charmed
        ]

    def _lies_on_land(self, key: str) -> bool:
        return any(
            sign.spell == key and sign.seat == self.view.seat and sign.months for sign in self.view.signs
        )

    def _on_dragons(self, spell: Spell) -> Worths:
        worths = self._on_common_dragons(spell)
        if not self.flagship:
            return worths
        if spell.effect in ("armour", "rebirth", "ward") and rivals_in_reach(self.view):
            worths[self.flagship.id] = 80
        elif spell.effect == "heal":
            worths[self.flagship.id] = min(100, 3 * (100 - self.fitness[self.flagship.id]))
        # Of two equal wishes the earlier wins, so the flagship keeps its place.
        return {dragon.id: worths[dragon.id] for dragon in self.view.dragons if dragon.id in worths}

    def _on_common_dragons(self, spell: Spell) -> Worths:
        view, errands = self.view, self.errands
        match spell.effect:
            case "heal":
                return {key: 100 - fitness for key, fitness in self.fitness.items() if fitness <= 65}
            case "refresh":
                return {d.id: d.weariness * 2 // 3 for d in view.dragons if d.weariness >= 50}
            case "strength" | "armour" | "rebirth" if self.stormed or self.besieged:
                fields = self.stormed | {view.home} if self.besieged else self.stormed
                worth = 40 if spell.effect == "rebirth" else 55
                return {d.id: worth for d, orders, away in errands if away <= 4 and orders.goal in fields}
            case "speed":
                return {
                    dragon.id: 60 if dragon.parts or orders.mission == "search" else 20
                    for dragon, orders, away in errands
                    if away >= 6
                }
            case "perception":
                return {d.id: 45 for d, orders, away in errands if orders.mission == "search" and away <= 3}
            case "stealth":
                return {dragon.id: 70 for dragon, _, away in errands if dragon.parts and away > 2}
            case "ward":
                return {dragon.id: 25 for dragon in view.dragons if dragon.parts}
            case "lay" if len(view.eggs) <= NESTS:
                return {dragon.id: 65 for dragon in view.dragons if dragon.area == view.home}
            case "move":
                worth = 90 if self.besieged else 40
                return {d.id: worth for d, orders, away in errands if away >= 4 and orders.goal == view.home}
            case "dowse" if self._is_vague(30):
                return {dragon.id: 60 for dragon, orders, _ in errands if orders.mission == "search"}
        return {}

    def _is_vague(self, areas: int) -> bool:
        """Whether some hidden part may lie in more than that many areas."""
        hidden = [index for index, part in enumerate(self.view.parts) if part.state == "hidden"]
        return any(np.count_nonzero(self.view.chart.lead_mask(part)) > areas for part in hidden)

    def _on_cities(self, spell: Spell) -> Worths:
        cities = self.view.cities
        match spell.effect:
            case "income":
                return {city.id: city.population // 300 for city in cities}
            case "calm":
                return {city.id: 2 * city.uprising for city in cities if city.uprising >= 15}
            case "fortify":
                most = self.view.rules.cities.most_defence
                return {city.id: self._on_walls(city) for city in cities if city.defence < most}
            case "ward" if self.besieged:
                return {city.id: 40 for city in cities if city.home}
        return {}

    def _on_walls(self, city: City) -> int:
        raiders = len(within(3, city.area, self.foes))
        return min(90, 30 * raiders + 10 if city.home else 15 * raiders)

    def _on_foes(self, spell: Spell) -> Worths:
        match spell.effect:
            case "wound":
                pressing = self._pressing()
                return {
                    f.id: 10 if f.id not in pressing else 100 if f in self.quarries else 70 for f in self.foes
                }
            case "speed":
                pressing = self._pressing()
                return {f.id: 45 for f in self.foes if f.id in pressing and f.area not in self.stormed}
            case "enthral":
                # A rival's health is hidden, but one that this realm's magic has just struck is likely hurt.
                struck = {sign.area for sign in self.view.signs if sign.effect in ("wound", "scorch")}
                return {foe.id: 80 for foe in self.foes if foe.area in struck}
        return {}

    def _pressing(self) -> set[int]:
        """The foes that matter most just now."""
        foes = [foe for foe in self.foes if foe.carrier or foe.area in self.stormed]
        foes += [foe for foe in self.quarries if any(o.quarry == foe.id for _, o, _ in self.errands)]
        return {foe.id for foe in (foes + self.raiders if self.besieged else foes)}

    def _on_rival_cities(self, spell: Spell) -> list[tuple[int, int]]:
        """Worths and ids."""
        view = self.view
        match spell.effect:
            case "burn" if self.stormed:
                return [
                    (min(100, c.defence // 3), c.id) for c in self._rival_cities() if c.area in self.stormed
                ]
            case "incite":
                towns = [city for city in self._rival_cities() if not city.home]
                return [(15 + self._nearness(city) + city.population // 600, city.id) for city in towns]
            # The victim's pool needs time to fill again.
            case "siphon" if view.month % 4 == 0:
                return [(45 + self._nearness(city), city.id) for city in self._rival_cities()]
            case "chill" if view.month % 3 == 0 and any(egg.warmth for egg in view.eggs):
                holders = {part.holder for part in view.parts}
                return [
                    (10 + self._nearness(c) + 15 * (c.seat in holders), c.id) for c in self._rival_cities()
                ]
            case "spy":
                unfound = {p.holder for p in view.parts} - {c.seat for c in view.known_cities if c.home}
                return [(50, city.id) for city in self._rival_cities() if city.seat in unfound]
        return []

    def _rival_cities(self) -> list[KnownCity]:
        return [
            city for city in self.view.known_cities if city.seat is not None and city.seat in self.hostile
        ]

    def _nearness(self, city: KnownCity) -> int:
        return max(0, 12 - distance(city.area, self.view.home))

    def _on_land(self, spell: Spell) -> list[tuple[int, Area | None]]:
        view, chart = self.view, self.view.chart
        match spell.effect:
            case "reveal" if Terrain.UNKNOWN in chart.terrain:
                return [(35, None)]
            case "scorch":
                wooded = [foe.area for foe in self.foes if chart.terrain_at(foe.area) == _FOREST]
                return [(min(90, 25 * wooded.count(area)), area) for area in dict.fromkeys(wooded)]
            case "quake" if self.stormed:
                return [
                    (min(100, c.defence // 3), c.area) for c in view.known_cities if c.area in self.stormed
                ]
            case "storm" if self.besieged:
                return [(85, view.home)]
            case "mist" | "phantom" if self.raiders:
                return [(35, view.home)]
            case "found":
                around = areas_around(view.home, 4, chart.width, chart.height)
                if site := next((area for area in around if is_valid_area(view, spell, area)), None):
                    return [(80, site)]
        return []

    def _on_realm(self, spell: Spell) -> int:
        match spell.effect:
            case "heal":
                wounds = 100 * len(self.fitness) - sum(self.fitness.values())
                return min(100, wounds // 3) if wounds >= 120 else 0
            case "locate":
                return 100 * self._is_vague(1)
            case "true_sight":
                return 25 * any(part.holder is not None for part in self.view.parts)
        return 0
