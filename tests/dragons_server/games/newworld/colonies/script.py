"""A plain build order, with no trade, on a made continent. Its only help is the chart and its first site."""

from collections import Counter

from dragons_server.games.newworld.beginning import new_world
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.colony import Build, Recruit, Upgrade
from shared.games.newworld.colonies.economy import accounts_of, room_in, workers_wanted
from shared.games.newworld.colonies.events import ColonyHungry, UnitRecruited
from shared.games.newworld.colonies.jobs import building_price, job_fault
from shared.games.newworld.colonies.outlook import found_fault, known_country
from shared.games.newworld.colonies.sites import footprint
from shared.games.newworld.colonies.yields import sites_for, yield_of
from shared.games.newworld.declaration import DECLARATION
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.land.terrain import Terrain
from shared.grid.geometry import distance
from tests.dragons_server.games.newworld.builder import RULES, play, told

WANTED = {
    Terrain.GRASS: (2, 10),
    Terrain.FOREST: (3, 6),
    Terrain.JUNGLE: (3, 6),
    Terrain.MOUNTAIN: (4, 3),
    Terrain.RIVER: (4, 2),
}
"""What a square is worth, and how many of them count."""


def best_site(view, start, radius, taken=()):
    def worth(area):
        around = Counter(map(view.chart.terrain_at, view.chart.around(area, 2)))
        return sum(each * min(most, around[kind]) for kind, (each, most) in WANTED.items())

    near = [
        area
        for area in view.chart.around(start, radius)
        if all(distance(area, other) > 7 for other in taken) and not found_fault(view, area)
    ]
    return max(near, key=lambda area: worth(area) - distance(area, start), default=None)


def more(country, colony, kind):
    """The best upgrade or new site for one kind of building."""

    def total(stores):
        return stores.crops + stores.wood + stores.metals

    for each in sorted(colony.buildings, key=lambda each: -total(yield_of(country, colony, each))):
        # The first housing stays low, for cheap settlers.
        kept = each == first(colony, "housing")
        price = building_price(country.rules, kind, each.level + 1)
        raised = Upgrade(each.area)
        wanted = each.kind == kind and not kept and price.goods <= colony.stores.goods
        if wanted and not job_fault(country, colony, raised):
            return raised
    sites = sites_for(country, colony, kind)
    large = sites_for(country, colony, "farm")
    spared = Counter(square for area in large for square in footprint(country.rules, "farm", area))
    area = max(sites, key=lambda area: (total(sites[area]), -spared[area]), default=None)
    return area and Build(area, kind)


def first(colony, kind):
    return next((each for each in colony.buildings if each.kind == kind), None)


def wishes(view, colony, recruited):
    country, rules = known_country(view), RULES.colonies
    accounts = accounts_of(country, colony)
    idle = colony.people - workers_wanted(rules, colony)
    founders = len(view.colonies) + sum(unit.kind == "settler" for unit in view.units)
    if accounts.made.crops < accounts.eaten + accounts.used.crops + 12:
        yield more(country, colony, "farm")
    for kind in ("mill", "metal_mine"):
        if not colony.levels(kind):
            yield more(country, colony, kind)
    if room_in(rules, colony) - colony.people < 15 and accounts.made.crops > accounts.eaten:
        yield more(country, colony, "housing")
    goods = building_price(rules, "centre", colony.level + 1).goods
    ripe = colony.level < len(rules.levels) and colony.people >= rules.at_level(colony.level + 1).people
    if ripe and colony.stores.goods >= goods:
        yield Upgrade(colony.area)
    if idle >= 25 and colony.levels("mill") < 2 * colony.level - 1:
        yield more(country, colony, "mill")
    if colony.contentment < 44:
        yield more(country, colony, "tavern")
    if colony.people >= 200 and founders < 5 and founders == len(view.colonies):
        yield Recruit(first(colony, "housing").area, "settler")
    if colony.level > 1:
        for kind, levels in (("metal_mine", colony.level), ("fort", 1), ("commerce", 1), ("church", 1)):
            if colony.levels(kind) < levels:
                yield more(country, colony, kind)
    if colony.best("fort") and recruited["infantry"] < view.turn // 5:
        yield Recruit(first(colony, "fort").area, "infantry")


def campaign(seed, turns, **options):
    """After each turn: the world, and how many of each unit were recruited and turns went hungry."""
    options = DECLARATION.checked({"winning_score": 0, "tribes": 0} | options, 2)
    world = new_world(RULES, options, (0, 1), bytes([seed]) * 16)
    land, tally = world.land, Counter()
    world.nations[0].chart = Chart(land.width, land.height, land.terrain)
    world.units = {unit.id: unit for unit in world.units_of(1)}
    add_colony(world, 0, best_site(view_of(world, 0), world.nations[0].start, 20))
    for _ in range(turns):
        view, units = view_of(world, 0), {}
        for unit in view.units:
            goals = [other.orders.goal for other in view.units if other.orders.mission == "found"]
            if unit.kind == "settler" and unit.orders.mission == "wait":
                if site := best_site(view, unit.area, 12, goals):
                    units[unit.id] = {"mission": "found", "goal": site}
            elif unit.kind == "infantry" and any(unit.area == each.area for each in view.colonies):
                post = next(filter(known_country(view).is_flat, view.chart.around(unit.area, 2)[1:]))
                units[unit.id] = {"mission": "go", "goal": post}
        colonies = {
            colony.id: {
                "queue": [job] if (job := next(filter(None, wishes(view, colony, tally)), None)) else []
            }
            for colony in view.colonies
        }
        play(world, {"units": units, "colonies": colonies})
        tally.update(event.unit for event in told(world, 0, UnitRecruited))
        tally["hungry"] += len(told(world, 0, ColonyHungry))
        yield world, tally
