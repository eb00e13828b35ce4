"""Steps made for good while planning. They show land at once, and rivals only when the turn is resolved."""

from collections.abc import Sequence

from msgspec.structs import replace

from dragons_server.games.newworld.land.charting import reveal
from dragons_server.games.newworld.units.traffic import Traffic
from dragons_server.games.newworld.world import World
from shared.games.newworld.events import OrderFailed
from shared.games.newworld.land.chart import Chart
from shared.games.newworld.plan import Plan, Step
from shared.games.newworld.units.findings import Findings
from shared.games.newworld.units.moves import Rehearsal, step_fault
from shared.games.newworld.view import View
from shared.grid.geometry import areas_of


def chart_after(world: World, seat: int, steps: Sequence[Step]) -> Chart:
    """The seat's chart with all that these steps reveal. It changes nothing, and depends on no rival."""
    chart = replace(world.nations[seat].chart)
    rehearsal = Rehearsal(world.rules, world.terms, world.land, world.units_of(seat))
    for step in steps:
        if not rehearsal.take(step):
            reveal(chart, world.land, step.area, world.rules.units[rehearsal.units[step.unit].kind].sight)
    return chart


def findings_of(world: World, seat: int, known: View, plan: Plan) -> Findings:
    chart = chart_after(world, seat, plan.steps)
    new = areas_of(chart.grid() != known.chart.grid())
    return Findings(plan.steps, tuple((*area, chart.terrain[chart.index(area)]) for area in new))


def replay_steps(world: World, plans: Sequence[Plan]) -> None:
    """Seats take turns, a step each. Land that a player was shown stays known, even if a rival thwarts."""
    stepping = [seat for seat, _ in world.living() if plans[seat].steps]
    for seat in stepping:
        world.nations[seat].chart = chart_after(world, seat, plans[seat].steps)
    traffic = Traffic(world)
    for number in range(max((len(plans[seat].steps) for seat in stepping), default=0)):
        for seat in world.dice.shuffled(seat for seat in stepping if number < len(plans[seat].steps)):
            step = plans[seat].steps[number]
            unit = world.units.get(step.unit)
            if unit is None or unit.seat != seat or unit.id in traffic.thwarted:
                continue
            if fault := step_fault(world.rules, world.terms, world.land, unit, step.area):
                world.tell(seat, OrderFailed(unit.id, unit.kind, unit.area, fault))
            else:
                traffic.enter(unit, world.held_by(unit), step.area)
