"""What a seat's stored steps have shown it, in the turn that it is still planning."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from shared.games.newworld.bounds import Coordinate
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Plan, Step
from shared.games.newworld.units.moves import Rehearsal
from shared.games.newworld.view import View


class Findings(Struct, frozen=True):
    steps: tuple[Step, ...]
    """All that are stored for this turn."""
    squares: tuple[tuple[Coordinate, Coordinate, Annotated[int, Meta(ge=0, lt=len(Terrain))]], ...]
    """The x, y and terrain of each square that is new to the chart."""


def informed(view: View, findings: Findings) -> View:
    """The view with these squares on its chart. Its units stay where the turn began."""
    drawn = bytearray(view.chart.terrain)
    for x, y, terrain in findings.squares:
        drawn[view.chart.index((x, y))] = terrain
    return replace(view, chart=replace(view.chart, terrain=bytes(drawn)))


def reconciled(view: View, plan: Plan, findings: Findings) -> Plan:
    """A player's own plan, with the stored steps first, and then those of its later ones that can be made.

    ``view`` is already ``informed``.
    """
    rehearsal = Rehearsal(view.rules, view.terms, view.chart, view.units)
    later = plan.steps
    for step in findings.steps:
        rehearsal.take(step)
        # Any that came before a stored step were refused, or were overtaken from another connection.
        later = later[later.index(step) + 1 :] if step in later else ()
    return replace(plan, steps=(*findings.steps, *(step for step in later if not rehearsal.take(step))))
