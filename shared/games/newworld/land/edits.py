"""From plan to plan, for landmarks. Nothing here judges an order."""

from msgspec.structs import replace

from shared.games.newworld.plan import Naming, Plan
from shared.grid.geometry import Area


def with_naming(plan: Plan, area: Area, name: str) -> Plan:
    """An empty name takes the naming back."""
    others = tuple(naming for naming in plan.namings if naming.area != area)
    return replace(plan, namings=(*others, Naming(area, name)) if name else others)
