"""The units' orders, which a bot's parts fill in one after another."""

from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.grid.geometry import Area

Orders = dict[int, UnitOrders]


def bound_for(unit: Unit, goal: Area) -> UnitOrders:
    """It waits once it is there."""
    return UnitOrders() if unit.area == goal else UnitOrders("go", goal)
