"""The plans become the world's standing orders, and units change holders."""

from collections.abc import Sequence

from dragons_server.games.newworld.world import World
from shared.games.newworld.events import OrderFailed
from shared.games.newworld.holding import make_transfer, transfer_fault
from shared.games.newworld.plan import Plan
from shared.games.newworld.units import UnitOrders


def take_orders(world: World, plans: Sequence[Plan]) -> None:
    for seat, nation in world.living():
        nation.halted = plans[seat].halted
    for unit in world.units.values():
        unit.orders = plans[unit.seat].units.get(unit.id, unit.orders)


def transfer_units(world: World, plans: Sequence[Plan]) -> None:
    for seat, _ in world.living():
        units = {unit.id: unit for unit in world.units_of(seat)}
        for transfer in plans[seat].transfers:
            if not (fault := transfer_fault(world.rules, world.land, units, transfer)):
                make_transfer(units, transfer)
            elif unit := units.get(transfer.unit):
                world.tell(seat, OrderFailed(unit.id, unit.kind, unit.area, fault))


def rest_units(world: World) -> None:
    for unit in world.units.values():
        unit.spent, unit.crossed = 0, False
        if not unit.orders.carry_on and not world.nations[unit.seat].halted:
            unit.orders = UnitOrders(carry_on=False)
