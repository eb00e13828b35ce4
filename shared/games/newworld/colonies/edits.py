"""From plan to plan, for colonies. Nothing here judges an order."""

from collections.abc import Iterable

from msgspec.structs import replace

from shared.games.newworld.colonies.colony import ColonyOrders, Job
from shared.games.newworld.plan import Plan


def orders_for(plan: Plan, colony: int) -> ColonyOrders:
    return plan.colonies.get(colony, ColonyOrders())


def with_queue(plan: Plan, colony: int, queue: Iterable[Job]) -> Plan:
    return _with_orders(plan, colony, replace(orders_for(plan, colony), queue=tuple(queue)))


def with_job(plan: Plan, colony: int, job: Job, row: int | None = None) -> Plan:
    """At that row of the queue, or else last."""
    queue = list(orders_for(plan, colony).queue)
    queue.insert(len(queue) if row is None else row, job)
    return with_queue(plan, colony, queue)


def with_name(plan: Plan, colony: int, name: str) -> Plan:
    return _with_orders(plan, colony, replace(orders_for(plan, colony), rename=name))


def _with_orders(plan: Plan, colony: int, orders: ColonyOrders) -> Plan:
    return replace(plan, colonies={**plan.colonies, colony: orders})
