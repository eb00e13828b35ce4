"""A bot's orders to its dragons. Each need, the most urgent first, takes the dragons that suit it."""

from msgspec.structs import replace

from dragons_server.bots.talisman.forces import might, own_force, rival_force, wall_force
from shared.games.talisman.flight import itinerary
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission, Plan
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, areas_around, disc, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain

_COURAGE = 70
_MARGIN = 150
"""Percent of a city's might that an assault must have."""
_CITIES_WEIGHED = 6


def command_dragons(view: View, plan: Plan) -> Plan:
    campaign = _Campaign(view)
    campaign.bring_parts_home()
    campaign.defend_home()
    campaign.rest()
    campaign.search()
    campaign.scout()
    campaign.conquer()
    campaign.wait()
    return replace(plan, dragons=campaign.orders)


class _Campaign:
    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.free = list(view.dragons)
        self.orders: dict[int, DragonOrders] = {}

    def send(self, dragon: Dragon, mission: Mission, goal: Area, stealth: int = 0) -> None:
        self.orders[dragon.id] = DragonOrders(mission, goal, stealth, _COURAGE, "store")
        self.free.remove(dragon)

    def nearest(self, area: Area) -> list[Dragon]:
        return sorted(self.free, key=lambda dragon: distance(dragon.area, area))

    def might(self, dragons: list[Dragon]) -> int:
        return might(self.rules, (own_force(self.rules, dragon, _COURAGE) for dragon in dragons))

    def bring_parts_home(self) -> None:
        for dragon in [dragon for dragon in self.free if dragon.parts]:
            self.send(dragon, "guard", self.view.home, stealth=30)

    def defend_home(self) -> None:
        view, home = self.view, self.view.cities[0]
        if view.month + 1 <= view.terms.safe_months and not home.uprising:
            return
        threats = [
            rival_force(self.rules, dragon)
            for dragon in view.known_dragons
            if view.is_hostile(dragon.seat) and view.month - dragon.seen <= 1
            if distance(dragon.area, view.home) <= 5
        ]
        least = 4 if view.players[view.seat].tears_free_in else 1 if home.uprising or view.vault else 0
        guards: list[Dragon] = []
        for dragon in self.nearest(view.home):
            forces = (own_force(self.rules, guard, 100) for guard in guards)
            enough = might(self.rules, forces, wall_force(self.rules, home)) >= might(self.rules, threats)
            if enough and len(guards) >= least:
                break
            guards.append(dragon)
            self.send(dragon, "guard", view.home)

    def rest(self) -> None:
        for dragon in list(self.free):
            fitness = 100 * dragon.health // traits(self.rules, dragon).full_health
            at_home = dragon.area == self.view.home
            if fitness < (75 if at_home else 50) or dragon.weariness > (30 if at_home else 75):
                far = distance(dragon.area, self.view.home) > 7
                on_land = self.view.chart.terrain_at(dragon.area) != Terrain.WATER
                self.send(dragon, "guard", dragon.area if far and on_land else self.view.home)

    def search(self) -> None:
        view, reach = self.view, self.rules.talisman.sense
        for index, part in enumerate(view.parts):
            if part.state not in ("hidden", "dropped"):
                continue
            leads = view.chart.lead_mask(index)
            for _ in range(min(2, len(view.dragons) // 3)):
                if not self.free or not (middle := best_spot(leads, view.home, reach)):
                    break
                busy = [d for d in self.free if d.orders.mission == "search"]
                dragon = min(busy or self.free, key=lambda dragon: distance(dragon.area, middle))
                x, y = goal = dragon.orders.goal
                if not (busy and leads[y, x]):
                    goal = best_spot(leads, dragon.area, reach - 1) or middle
                self.send(dragon, "search", goal)
                leads &= ~disc(goal, reach, view.chart.width, view.chart.height)

    def conquer(self) -> None:
        view = self.view
        cities = [c for c in view.known_cities if view.is_hostile(c.seat)]
        cities = [c for c in cities if not (c.home and view.homes_are_safe)]
        while self.free and cities:
            cities.sort(key=lambda city: -self._appeal(city))
            for city in cities[:_CITIES_WEIGHED]:
                if band := self._band_for(city):
                    self._march(band, city)
                    cities.remove(city)
                    break
            else:
                return

    def _appeal(self, city: KnownCity) -> int:
        worth = city.population
        if city.home:
            worth += 60_000 * sum(part.holder == city.seat for part in self.view.parts) ** 2
        elif city.seat is not None:
            worth //= 2
        away = min(distance(dragon.area, city.area) for dragon in self.free)
        return worth // (2 + away + distance(self.view.home, city.area) // 2)

    def _resistance(self, city: KnownCity) -> int:
        guards = [
            rival_force(self.rules, dragon)
            for dragon in self.view.known_dragons
            if dragon.seat == city.seat and distance(dragon.area, city.area) <= city.home
        ]
        return might(self.rules, guards, wall_force(self.rules, city)) * _MARGIN // 100

    def _band_for(self, city: KnownCity) -> list[Dragon]:
        band, needed = [], self._resistance(city) * (2 if city.home else 1)
        for dragon in self.nearest(city.area):
            band.append(dragon)
            if self.might(band) >= needed:
                return band
        return band if city.home and self.might(band) >= needed // 2 else []

    def _march(self, band: list[Dragon], city: KnownCity) -> None:
        """They gather beside the city until enough of them can strike in the same month."""
        strikers = [dragon for dragon in band if self._can_strike(dragon, city.area)]
        ready = len(band) == 1 or self.might(strikers) >= self._resistance(city)
        camp = self._land_near(city.area, 2, band[-1].area)
        for dragon in band:
            self.send(dragon, "conquer" if ready else "guard", city.area if ready else camp)

    def _can_strike(self, dragon: Dragon, area: Area) -> bool:
        if distance(dragon.area, area) > 5:
            return False
        legs = itinerary(self.view, dragon, area, 0)
        return not legs or legs[-1].month == self.view.month

    def _land_near(self, centre: Area, radius: int, toward: Area) -> Area:
        chart = self.view.chart
        ring = areas_around(centre, radius, chart.width, chart.height)[1:]
        land = [area for area in ring if chart.terrain_at(area) != Terrain.WATER]
        return min(land, key=lambda area: 2 * distance(area, centre) + distance(area, toward), default=centre)

    def scout(self) -> None:
        view, sight = self.view, self.rules.sight.dragon
        unknown = view.chart.terrain_grid() == Terrain.UNKNOWN.value
        targets = sum(view.is_hostile(city.seat) for city in view.known_cities)
        scouts = 2 if not targets else 1 if len(view.dragons) >= 5 else 0
        for dragon in sorted(self.free, key=lambda dragon: -traits(self.rules, dragon).speed)[:scouts]:
            if goal := best_spot(unknown, dragon.area, sight):
                self.send(dragon, "guard", goal)
                unknown &= ~disc(goal, 2 * sight, view.chart.width, view.chart.height)

    def wait(self) -> None:
        """Just outside the home, where they eat less."""
        camp = self._land_near(self.view.home, 1, self.view.home)
        for dragon in list(self.free):
            self.send(dragon, "guard", camp)
