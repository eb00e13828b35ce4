"""What a bot casts. It judges a spell by its effect, and so only once it knows it."""

from collections.abc import Iterator

from dragons_server.bots.talisman.manhunt import sighted_flagships
from shared.games.talisman import edits
from shared.games.talisman.forecast import mana_left
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.legality import cast_fault
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import NESTS, Spell
from shared.games.talisman.scenarios.flagship import own_flagship, threats
from shared.games.talisman.targets import is_valid_area
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain

_ENOUGH = 60
"""A cast's worth and the mana left must add up to this, so a small gain is taken only in plenty."""
_MOST_WEIGHED = 16


def choose_casts(view: View, plan: Plan) -> Plan:
    judge = _Judge(view, plan)
    wishes = [
        (worth, Cast(key, target, area))
        for key, spell in view.rules.spells.items()
        if spell.mana <= view.mana
        for worth, target, area in judge.uses(key, spell)
        if worth > 0
    ]
    for worth, cast in sorted(wishes, key=lambda wish: -wish[0])[:_MOST_WEIGHED]:
        repeated = cast.target is None and any(other.spell == cast.spell for other in plan.casts)
        if worth + mana_left(view, plan) >= _ENOUGH and not repeated and not cast_fault(view, plan, cast):
            plan = edits.with_cast(plan, cast)
    return plan


class _Judge:
    """Says what a spell would be worth on a target, from 0 to 100."""

    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan = view, plan
        self.foes = [d for d in view.known_dragons if d.seen == view.month and view.is_hostile(d.seat)]
        self.raiders = [foe for foe in self.foes if distance(foe.area, view.home) <= 3]
        self.besieged = len(self.raiders) >= 2 and not view.homes_are_safe
        self.stormed = {
            orders.goal
            for dragon in view.dragons
            if (orders := plan.dragons[dragon.id]).mission == "conquer"
            if distance(dragon.area, orders.goal) <= 4
        }
        self.unclaimed = [index for index, part in enumerate(view.parts) if part.state == "hidden"]
        self.flagship, self.quarries = own_flagship(view), sighted_flagships(view)

    def uses(self, key: str, spell: Spell) -> Iterator[tuple[int, int | None, Area | None]]:
        view = self.view
        if spell.target in ("own_dragon", "own_piece"):
            for dragon in view.dragons:
                if not any(charm.spell == key for charm in dragon.charms):
                    yield self._on_dragon(spell, dragon), dragon.id, None
        if spell.target in ("own_city", "own_piece"):
            for city in view.cities:
                if not any(charm.spell == key for charm in city.charms):
                    yield self._on_city(spell, city), city.id, None
        match spell.target:
            case "egg":
                yield from ((35, nest.egg, None) for nest in self.plan.nests if nest)
            case "dead_dragon":
                yield from ((70 + min(20, dead.age // 3), dead.id, None) for dead in view.graves)
            case "rival_dragon":
                yield from ((self._on_foe(spell, foe), foe.id, None) for foe in self.foes)
            case "rival_city":
                cities = [c for c in view.known_cities if c.seat is not None and view.is_hostile(c.seat)]
                ranked = [(self._on_rival_city(spell, city), city.id, None) for city in cities]
                yield from sorted(ranked, reverse=True)[:2]
            case "dragon_to_area":
                for dragon in view.dragons:
                    goal = self.plan.dragons[dragon.id].goal
                    yield (50 if distance(dragon.area, goal) > 6 else 0), dragon.id, goal
            case "area":
                if not any(
                    sign.spell == key and sign.seat == view.seat and sign.months for sign in view.signs
                ):
                    yield from ((worth, None, area) for worth, area in self._on_land(spell))
            case "none":
                if not any(charm.spell == key for charm in view.charms):
                    yield self._on_realm(spell), None, None

    def _wounds(self, dragon: Dragon) -> int:
        return 100 - 100 * dragon.health // traits(self.view.rules, dragon).full_health

    def _on_dragon(self, spell: Spell, dragon: Dragon) -> int:
        view, orders = self.view, self.plan.dragons[dragon.id]
        away, searching = distance(dragon.area, orders.goal), orders.mission == "search"
        fighting = away <= 4 and (orders.goal in self.stormed or (self.besieged and orders.goal == view.home))
        if dragon is self.flagship and spell.effect in ("armour", "rebirth", "ward") and threats(view):
            return 80
        if dragon is self.flagship and spell.effect == "heal":
            return min(100, 3 * self._wounds(dragon))
        match spell.effect:
            case "heal":
                return wounds if (wounds := self._wounds(dragon)) >= 35 else 0
            case "refresh":
                return dragon.weariness * 2 // 3 if dragon.weariness >= 50 else 0
            case "strength" | "armour":
                return 55 * fighting
            case "rebirth":
                return 40 * fighting
            case "speed":
                return 0 if away < 6 else 60 if dragon.parts or searching else 20
            case "perception":
                return 45 * (searching and away <= 3)
            case "stealth":
                return 70 * (bool(dragon.parts) and away > 2)
            case "ward":
                return 25 * bool(dragon.parts)
            case "lay":
                return 65 * (len(view.eggs) <= NESTS and dragon.area == view.home)
            case "move":
                return 0 if orders.goal != view.home or away < 4 else 90 if self.besieged else 40
            case "dowse":
                vague = any(view.chart.lead_mask(part).sum() > 30 for part in self.unclaimed if searching)
                return 60 * vague
        return 0

    def _on_city(self, spell: Spell, city: City) -> int:
        match spell.effect:
            case "income":
                return city.population // 300
            case "calm":
                return 2 * city.uprising if city.uprising >= 15 else 0
            case "fortify" if city.defence < self.view.rules.cities.most_defence:
                raiders = sum(distance(foe.area, city.area) <= 3 for foe in self.foes)
                return min(90, (30 if city.home else 15) * raiders + 10 * city.home)
            case "ward":
                return 40 * (city.home and self.besieged)
        return 0

    def _on_foe(self, spell: Spell, foe: KnownDragon) -> int:
        pressing = foe.carrier or foe.area in self.stormed or (self.besieged and foe in self.raiders)
        pressing |= foe in self.quarries and any(o.quarry == foe.id for o in self.plan.dragons.values())
        match spell.effect:
            case "wound":
                return 10 if not pressing else 100 if foe in self.quarries else 70
            case "speed":
                return 45 * (pressing and foe.area not in self.stormed)
            case "enthral":
                # A rival's health is hidden, but one that this realm's magic has just struck is likely hurt.
                return 80 * any(
                    s.effect in ("wound", "scorch") and s.area == foe.area for s in self.view.signs
                )
        return 0

    def _on_rival_city(self, spell: Spell, city: KnownCity) -> int:
        near = max(0, 12 - distance(city.area, self.view.home))
        holder = any(part.holder == city.seat for part in self.view.parts)
        match spell.effect:
            case "burn":
                return min(100, city.defence // 3) * (city.area in self.stormed)
            case "incite":
                return 0 if city.home else 15 + near + city.population // 600
            case "siphon":
                # The victim's pool needs time to fill again.
                return (45 + near) * (self.view.month % 4 == 0)
            case "chill":
                return (
                    (10 + near + 15 * holder)
                    * any(egg.warmth for egg in self.view.eggs)
                    * (self.view.month % 3 == 0)
                )
            case "spy":
                home_known = any(c.home and c.seat == city.seat for c in self.view.known_cities)
                return 50 * (holder and not home_known)
        return 0

    def _on_land(self, spell: Spell) -> Iterator[tuple[int, Area]]:
        view, chart = self.view, self.view.chart
        match spell.effect:
            case "reveal":
                if spot := best_spot(chart.terrain_grid() == Terrain.UNKNOWN.value, view.home, spell.radius):
                    yield 35, spot
            case "scorch":
                wooded = [foe.area for foe in self.foes if chart.terrain_at(foe.area) == Terrain.FOREST]
                yield from ((min(90, 25 * wooded.count(area)), area) for area in dict.fromkeys(wooded))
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
                wounds = sum(map(self._wounds, self.view.dragons))
                return min(100, wounds // 3) if wounds >= 120 else 0
            case "locate":
                return 100 * any(self.view.chart.lead_mask(part).sum() > 1 for part in self.unclaimed)
            case "true_sight":
                return 25 * any(part.holder is not None for part in self.view.parts)
        return 0
