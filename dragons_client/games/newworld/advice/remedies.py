"""Plans that cure a warning with one click. Each is None where it would change nothing."""

from collections.abc import Iterable

from msgspec.structs import replace

from dragons_client.games.newworld.advice.outlook import Outlook
from shared.games.newworld.colonies.colony import MOST_JOBS, Build, BuildingKind, Colony
from shared.games.newworld.colonies.jobs import as_planned, queue_fault
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.yields import sites_for
from shared.games.newworld.land.terrain import WALKABLE
from shared.games.newworld.plan import Plan
from shared.games.newworld.units.edits import with_orders
from shared.games.newworld.units.unit import UnitOrders


def exploring(outlook: Outlook) -> Plan | None:
    """A ship that carries anyone is left where its passengers can land, once land is known."""
    plan, view = outlook.plan, outlook.planned
    laden = {unit.holder for unit in view.units} if WALKABLE.intersection(view.chart.terrain) else set()
    for unit in outlook.idle:
        if "explore" in view.rules.units[unit.kind].missions and unit.id not in laden:
            plan = with_orders(plan, unit.id, UnitOrders("explore"))
    return None if plan == outlook.plan else plan


def with_building(outlook: Outlook, colonies: Iterable[Colony], kind: BuildingKind) -> Plan | None:
    """Puts one at the head of each queue: one already queued, or else a new one on the best site."""
    country, orders = known_country(outlook.view), dict(outlook.plan.colonies)
    for colony in colonies:
        queue = orders[colony.id].queue
        jobs = [job for job in queue if isinstance(job, Build) and job.building == kind]
        if not jobs and (sites := sites_for(country, as_planned(country, colony, queue), kind)):
            jobs = [Build(max(sites, key=lambda area: sites[area].crops), kind)]
        if jobs:
            wanted = (jobs[0], *(job for job in queue if job != jobs[0]))
            if len(wanted) <= MOST_JOBS and not queue_fault(country, colony, wanted):
                orders[colony.id] = replace(orders[colony.id], queue=wanted)
    return None if orders == outlook.plan.colonies else replace(outlook.plan, colonies=orders)
