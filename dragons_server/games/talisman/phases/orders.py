"""Standing orders that the month has overtaken are mended, from what their owner now knows."""

from msgspec.structs import replace

from dragons_server.games.talisman.missions import choose_what_to_explore, stand_guard
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import DragonRested, GoalMoved, QuarryLost
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.view import Chart
from shared.grid.geometry import Area, areas_around
from shared.grid.terrain import WATER, Terrain


def mend_orders(world: World) -> None:
    flocks = world.dragons_by_seat()
    for seat, realm in world.living():
        owners = {city.area: city.seat for city in realm.knowledge.cities.values()}
        for dragon in flocks[seat]:
            if dragon.orders.mission == "rest" and dragon.area == realm.home:
                _end_rest(world, dragon)
            orders = dragon.orders
            conquers = "conquer" in (orders.mission, orders.resume)
            if conquers and not world.are_hostile(seat, owners.get(orders.goal, seat)):
                mission = "guard" if orders.mission == "conquer" else orders.mission
                dragon.orders = replace(orders, mission=mission, resume="guard")
            if orders.mission == "hunt":
                _follow_quarry(world, dragon)
            elif orders.mission == "explore" and not orders.waypoints:
                choose_what_to_explore(world, dragon, flocks[seat])
            if realm.knowledge.chart.terrain_at(dragon.orders.goal) == WATER:
                _keep_to_land(world, dragon)


def _end_rest(world: World, dragon: Dragon) -> None:
    if not dragon.weariness and dragon.health == full_health_of(world.rules, dragon):
        dragon.orders = replace(dragon.orders, mission=dragon.orders.resume, resume="guard")
        world.tell(dragon.seat, DragonRested(dragon.name, dragon.area))


def _follow_quarry(world: World, hunter: Dragon) -> None:
    sighting = world.realms[hunter.seat].knowledge.dragons.get(hunter.orders.quarry or -1)
    if sighting and world.are_hostile(hunter.seat, sighting.seat):
        hunter.orders = replace(hunter.orders, goal=sighting.area)
    else:
        stand_guard(hunter, hunter.area)
        world.tell(hunter.seat, QuarryLost(hunter.name, hunter.area))


def _keep_to_land(world: World, dragon: Dragon) -> None:
    orders, chart = dragon.orders, world.realms[dragon.seat].knowledge.chart
    mission = orders.resume if orders.mission == "rest" else orders.mission
    if mission in ("search", "guard"):
        dragon.orders = replace(orders, goal=_nearest_known_land(chart, orders.goal))
        world.tell(dragon.seat, GoalMoved(dragon.name, dragon.orders.goal))


def _nearest_known_land(chart: Chart, goal: Area) -> Area:
    """There always is some, as a seat knows its home."""
    radius = 2
    while True:
        for area in areas_around(goal, radius, chart.width, chart.height):
            if chart.terrain_at(area) not in (Terrain.WATER, Terrain.UNKNOWN):
                return area
        radius *= 2
