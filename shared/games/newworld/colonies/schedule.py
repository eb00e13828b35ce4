"""When each job of a queue will be done, if nothing else changes: the server's own turn, repeated."""

from collections.abc import Sequence

from msgspec import Struct

from shared.games.newworld.colonies.colony import Colony, Job
from shared.games.newworld.colonies.forecast import Wait, forecast, lodgers_in
from shared.games.newworld.colonies.jobs import after, job_fault, price_of
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.sites import Country
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.forecast import TradeForecast
from shared.games.newworld.view import View

HORIZON = 25
"""How many turns ahead it looks."""


class Slot(Struct):
    job: Job
    before: Colony
    """The buildings as the jobs ahead leave them."""
    fault: str | None
    price: Stores
    turn: int | None = None
    """At whose end it is done. None if that is beyond the horizon."""
    wait: Wait | None = None
    """What it wants when it first heads the queue, or, if it is never done, what it wants at the last."""


def slots_of(country: Country, colony: Colony, queue: Sequence[Job]) -> list[Slot]:
    """The jobs judged and priced in order, with no dates yet."""
    slots = []
    for job in queue:
        fault = job_fault(country, colony, job)
        slots.append(Slot(job, colony, fault, Stores() if fault else price_of(country.rules, colony, job)))
        if not fault:
            colony = after(country, colony, job)
    return slots


def schedule(view: View, colony: Colony, queue: Sequence[Job], plan: Plan | None = None) -> list[Slot]:
    """It is hoped that each turn's recruits march out, making way for the next. ``plan`` gives the trades."""
    country, traffic = known_country(view), TradeForecast(view, colony.id, plan)
    slots = slots_of(country, colony, queue)
    left = [slot for slot in slots if not slot.fault]
    lodgers, most = lodgers_in(colony, view.units), view.rules.most_units - len(view.units)
    for turn in range(view.turn, view.turn + HORIZON):
        if not left:
            break
        colony = traffic.opened(colony, turn)
        ahead = forecast(country, colony, [slot.job for slot in left], lodgers=lodgers, most_recruits=most)
        for slot in left[: len(ahead.done)]:
            slot.turn = turn
        colony, left = traffic.closed(ahead.colony, turn), left[len(ahead.done) :]
        if left and (not left[0].wait or left[0].wait.want == "time" or turn == view.turn + HORIZON - 1):
            left[0].wait = ahead.wait
    return slots


def place_for(
    view: View, colony: Colony, slots: Sequence[Slot], job: Job, plan: Plan | None = None
) -> tuple[int, Slot]:
    """Where a new job joins a schedule: last, unless it can pass a waiting job at no cost to any other."""
    queue = [slot.job for slot in slots]
    if any(slot.turn is None and not slot.fault for slot in slots):
        last = slots_of(known_country(view), colony, [*queue, job])[-1]
    else:
        last = schedule(view, colony, [*queue, job], plan)[-1]
    row = next((row for row, slot in enumerate(slots) if slot.wait and slot.wait.want != "time"), None)
    if row is not None:
        others = schedule(view, colony, [*queue[:row], job, *queue[row:]], plan)
        early = others.pop(row)
        if _lateness(early) < _lateness(last) and all(
            (new.fault, new.price) == (old.fault, old.price) and _lateness(new) <= _lateness(old)
            for new, old in zip([*others, early], [*slots, last], strict=True)
        ):
            return row, early
    return len(queue), last


def _lateness(slot: Slot) -> tuple[bool, int]:
    return slot.turn is None, slot.turn or 0
