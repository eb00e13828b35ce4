"""What picking a mission does to a dragon's other orders."""

from msgspec.structs import replace

from shared.games.talisman.edits import hunting, resting
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import DragonOrders, Mission
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import distance
from shared.grid.terrain import Terrain


def quarries(view: View, dragon: Dragon) -> list[KnownDragon]:
    """The freshest sightings first, and of those the nearest."""
    hostile = (known for known in view.known_dragons if view.is_hostile(known.seat))
    return sorted(hostile, key=lambda known: (-known.seen, distance(known.area, dragon.area)))


def on_mission(view: View, dragon: Dragon, orders: DragonOrders, mission: Mission) -> DragonOrders:
    """A hunt with no quarry takes the likeliest. A patrol with no waypoint turns where the dragon is."""
    if mission == orders.mission:
        return orders
    if mission == "rest":
        return resting(orders)
    orders = replace(orders, mission=mission, resume="guard")
    if mission == "hunt":
        quarry = view.known_dragon(orders.quarry) or next(iter(quarries(view, dragon)), None)
        return hunting(orders, quarry) if quarry else orders
    if mission == "explore" and view.chart.terrain_at(orders.goal) != Terrain.UNKNOWN:
        # Known land is no goal for an explorer, and one that has reached its goal picks the next.
        return replace(orders, goal=(dragon.area, *orders.waypoints)[-1], quarry=None)
    if mission == "patrol" and not orders.waypoints:
        return replace(orders, waypoints=(dragon.area,), quarry=None)
    return replace(orders, quarry=None)
