"""What the plan leads to, worked out once for the header, the warnings and the badges."""

from functools import cached_property

from dragons_client.games.newworld.map.landmarks import unnamed
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.forecast import Forecast
from shared.games.newworld.colonies.outlook import next_turn
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.plan import Plan
from shared.games.newworld.units.edits import as_planned, idle_units
from shared.games.newworld.units.unit import SOLDIERS, Unit
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import distance

_NEAR = 6
"""Squares from a centre within which an enemy is warned of."""


class Outlook:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan = view, plan
        self.planned = as_planned(view, plan)

    @cached_property
    def colonies(self) -> list[tuple[Colony, Forecast]]:
        orders = self.plan.colonies
        return [
            (each, next_turn(self.planned, each, orders.get(each.id, each.orders), self.plan))
            for each in self.view.colonies
        ]

    @cached_property
    def idle(self) -> list[Unit]:
        return idle_units(self.view, self.plan)

    @cached_property
    def threatened(self) -> list[tuple[Colony, list[SeenUnit]]]:
        """Each colony with enemies in sight nearby who could attack it, the most beset first."""
        view = self.view
        armed = [
            each
            for each in view.seen_units
            if view.is_at_war(each.seat) and each.kind in ("leader", *SOLDIERS)
        ]
        near = [
            (own, [each for each in armed if distance(each.area, own.area) <= _NEAR]) for own in view.colonies
        ]
        return sorted((pair for pair in near if pair[1]), key=lambda pair: -len(pair[1]))

    @property
    def resting(self) -> list[Colony]:
        return [colony for colony, coming in self.colonies if not (coming.done or coming.colony.queue)]

    @property
    def unnamed(self) -> list[KnownLandmark]:
        return unnamed(self.planned)
