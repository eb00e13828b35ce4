"""Lays an upload over a stored plan. What is left out keeps its value; a bad order is dropped and named."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

from shared.games.newworld.bounds import MOST_SEATS, Id, Seat
from shared.games.newworld.colonies.colony import ColonyOrders
from shared.games.newworld.colonies.jobs import after, job_fault
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.diplomacy.checking import independence_fault, proposal_fault, war_fault
from shared.games.newworld.diplomacy.ladder import Proposal
from shared.games.newworld.land.checking import naming_fault
from shared.games.newworld.plan import Naming, Plan, Step, Transfer
from shared.games.newworld.trade.orders import MOST_TRADES, Trade
from shared.games.newworld.trade.partners import tariff_fault, withdrawal_fault
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.units.checking import unit_fault
from shared.games.newworld.units.holding import make_transfer, transfer_fault
from shared.games.newworld.units.moves import STEPS_STAND, Rehearsal
from shared.games.newworld.view import View
from shared.games.rejections import Dropped
from shared.games.uploads import Bad, Upload, legal, name_fault, read

MOST_TRANSFERS = 400
MOST_STEPS = 1000
MOST_NAMINGS = 50


def standing_plan(view: View) -> Plan:
    """The plan of a seat that sends nothing this turn."""
    return Plan(
        units={unit.id: unit.orders for unit in view.units},
        colonies={colony.id: colony.orders for colony in view.colonies},
        halted=view.halted,
        by_hand=view.by_hand,
        war=view.war,
        trades=view.trade.standing,
        tariffs=view.trade.tariffs,
    )


def check_plan(view: View, stored: Plan, upload: Mapping[str, Any]) -> tuple[Plan, list[Dropped]]:
    """``upload`` is plain JSON data, and is trusted in no way."""
    check = Upload(upload)
    rehearsal = Rehearsal(view.rules, view.terms, view.chart, view.units)
    steps, units = _steps(check, rehearsal, stored.steps), rehearsal.units

    def transferred(transfer: Transfer) -> str | None:
        fault = transfer_fault(view.rules, view.terms, view.chart, units, transfer)
        if not fault:
            make_transfer(view.rules, view.terms, view.chart, units, transfer)
        return fault

    plan = Plan(
        steps=steps,
        namings=_each(check, "namings", Naming, MOST_NAMINGS, stored.namings, partial(naming_fault, view)),
        transfers=_each(check, "transfers", Transfer, MOST_TRANSFERS, stored.transfers, transferred),
        units=check.pieces("units", view.units, stored.units, partial(unit_fault, view)),
        colonies=_colonies(check, view, stored.colonies),
        halted=_switch(check, "halted", stored.halted),
        proposals=_each(
            check, "proposals", Proposal, MOST_SEATS, stored.proposals, partial(proposal_fault, view)
        ),
        independence=_independence(check, view, stored.independence),
        by_hand=_by_hand(check, stored.by_hand),
        war=tuple(sorted(set(_each(check, "war", Seat, MOST_SEATS, stored.war, partial(war_fault, view))))),
        trades=_each(check, "trades", Trade, MOST_TRADES, stored.trades, Books(view).admit),
        withdrawn=_each(
            check, "withdrawn", Id, MOST_TRADES, stored.withdrawn, partial(withdrawal_fault, view)
        ),
        tariffs=_each(check, "tariffs", Seat, MOST_SEATS, stored.tariffs, partial(tariff_fault, view)),
    )
    check.drop_other_parts(Plan)
    return plan, check.dropped


def _each(
    check: Upload, part: str, kind: Any, most: int, stored: Sequence[Any], fault: Callable[[Any], str | None]
) -> tuple[Any, ...]:
    """A list that is sent replaces the stored one. That is checked anew, as its means may be gone."""
    given, kept = check.listed(part, most, "That is too many for one turn."), []
    for index, value in enumerate(msgspec.to_builtins(stored) if given is None else given):
        try:
            action = read(kind, value)
            kept.append(legal(action, fault(action)))
        except Bad as bad:
            check.drop(f"{part}.{index}", bad)
    return tuple(kept)


def _colonies(check: Upload, view: View, stored: dict[int, ColonyOrders]) -> dict[int, ColonyOrders]:
    """An impossible job or a bad name is dropped alone, and the rest of the colony's orders stand."""
    orders, country = check.pieces("colonies", view.colonies, stored, lambda *_: None), known_country(view)
    for colony in view.colonies:
        if (given := orders.get(colony.id)) == stored.get(colony.id) or given is None:
            continue
        planned, queue, rename = colony, [], given.rename
        for index, job in enumerate(given.queue):
            if fault := job_fault(country, planned, job):
                check.drop(f"colonies.{colony.id}.queue.{index}", fault, colony.name)
            else:
                queue.append(job)
                planned = after(country, planned, job)
        if fault := name_fault(rename):
            check.drop(f"colonies.{colony.id}.rename", fault, colony.name)
            rename = stored[colony.id].rename
        orders[colony.id] = ColonyOrders(tuple(queue), rename)
    return orders


def _steps(check: Upload, rehearsal: Rehearsal, stored: tuple[Step, ...]) -> tuple[Step, ...]:
    """A list that is sent must begin with the stored steps."""
    for step in stored:
        rehearsal.take(step)
    given, kept = check.listed("steps", MOST_STEPS, "That is too many for one turn."), list(stored)
    if given is not None and len(given) < len(stored):
        check.drop("steps", STEPS_STAND)
    for index, value in enumerate(given or ()):
        try:
            step = read(Step, value)
            if index >= len(stored):
                kept.append(legal(step, rehearsal.take(step)))
            elif step != stored[index]:
                raise Bad(STEPS_STAND)
        except Bad as bad:
            check.drop(f"steps.{index}", bad)
            if index < len(stored):
                break
    return tuple(kept)


def _switch(check: Upload, part: str, stored: bool) -> bool:
    given = check.upload.get(part, stored)
    if isinstance(given, bool):
        return given
    check.drop(part, "Expected true or false.")
    return stored


def _by_hand(check: Upload, stored: bool | None) -> bool | None:
    """Null keeps the stored wish."""
    given = check.upload.get("by_hand")
    if isinstance(given, bool):
        return given
    if given is not None:
        check.drop("by_hand", "Expected true or false.")
    return stored


def _independence(check: Upload, view: View, stored: bool) -> bool:
    declared = _switch(check, "independence", stored)
    if declared and (fault := independence_fault(view)):
        check.drop("independence", fault)
        return False
    return declared
