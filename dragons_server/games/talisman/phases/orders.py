"""Standing orders that the month has overtaken are mended, from what their owner now knows."""

from msgspec.structs import replace

from dragons_server.games.talisman.world import World
from shared.games.talisman.events import GoalMoved
from shared.games.talisman.view import Chart
from shared.grid.geometry import Area, areas_around
from shared.grid.terrain import Terrain


def mend_orders(world: World) -> None:
    owners = {city.area: city.seat for city in world.cities.values()}
    for dragon in world.dragons.values():
        orders, chart = dragon.orders, world.realms[dragon.seat].knowledge.chart
        if orders.mission == "conquer" and not world.are_hostile(dragon.seat, owners[orders.goal]):
            dragon.orders = replace(orders, mission="guard")
        elif chart.terrain_at(orders.goal) == Terrain.WATER:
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
