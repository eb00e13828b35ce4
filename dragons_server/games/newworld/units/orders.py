"""The plans become the world's standing orders, and units change holders."""

from collections.abc import Sequence

from dragons_server.games.newworld.world import World
from shared.games.newworld.events import OrderFailed
from shared.games.newworld.plan import Plan
from shared.games.newworld.units.holding import make_transfer, transfer_fault, walked_to
from shared.games.newworld.units.unit import UnitOrders
from shared.translatable import QT_TRANSLATE_NOOP


def take_orders(world: World, plans: Sequence[Plan]) -> None:
    for seat, nation in world.living():
        nation.halted = plans[seat].halted
        if (by_hand := plans[seat].by_hand) is not None:
            nation.by_hand = by_hand
    for unit in world.units.values():
        unit.orders = plans[unit.seat].units.get(unit.id, unit.orders)


def transfer_units(world: World, plans: Sequence[Plan]) -> None:
    """The dice say who is first, should two enemies land on one square."""
    ground = world.rules, world.terms, world.land
    for seat in world.dice.shuffled(seat for seat, _ in world.living() if plans[seat].transfers):
        units, enemies = {unit.id: unit for unit in world.units_of(seat)}, world.held_against(seat)
        for transfer in plans[seat].transfers:
            fault = transfer_fault(*ground, units, transfer)
            if not fault and walked_to(world.land, units, transfer) in enemies:
                fault = QT_TRANSLATE_NOOP("Orders", "An enemy holds that square.")
            if not fault:
                make_transfer(*ground, units, transfer)
            elif unit := units.get(transfer.unit):
                world.tell(seat, OrderFailed(unit.id, unit.kind, unit.area, fault))


def rest_units(world: World) -> None:
    for unit in world.units.values():
        unit.spent = 0
        if not unit.orders.carry_on and not world.nations[unit.seat].halted:
            unit.orders = UnitOrders(carry_on=False)
