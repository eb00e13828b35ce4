"""What the shared forecast means for the eggs in the nests."""

from dataclasses import dataclass

from msgspec.structs import replace

from shared.games.talisman.forecast import ledgers
from shared.games.talisman.formulas.eggs import months_to_hatch
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import Nest, Plan
from shared.games.talisman.view import Ledger, View

HEAT_STEP = 5
_SHORTEST_OUTLOOK = 6
_BOTTOMLESS = 10**12


@dataclass(frozen=True)
class Outlook:
    months: list[Ledger]
    """From the month being planned, until the last egg has hatched at least, or the gold is gone."""
    dry_month: int | None
    """The first month whose bills cannot be paid."""
    eggs_lost: int


def outlook(view: View, plan: Plan) -> Outlook:
    eggs = {egg.id: egg for egg in view.eggs}
    waits = [months_to_hatch(view.rules, eggs[nest.egg], nest.heat) for nest in plan.nests if nest]
    months = ledgers(view, plan, max([_SHORTEST_OUTLOOK, *waits]))
    if not months[-1].unpaid:
        return Outlook(months, None, 0)
    return Outlook(months, view.month + len(months) - 1, sum(wait >= len(months) for wait in waits))


def bills(view: View, plan: Plan) -> Ledger:
    """This month's ledger with every bill in full, whether or not it can be paid."""
    return ledgers(replace(view, gold=_BOTTOMLESS), plan)[0]


def safely_cooled(view: View, plan: Plan) -> Plan | None:
    """The plan with its hottest fires lowered just enough to lose no egg; None if no heat is low enough."""
    for limit in range(100, -1, -HEAT_STEP):
        if not outlook(view, cooler := cooled(plan, limit)).eggs_lost:
            return cooler
    return None


def cooled(plan: Plan, limit: int) -> Plan:
    """The plan with no fire hotter than ``limit``."""
    nests = tuple(Nest(nest.egg, min(nest.heat, limit)) if nest else None for nest in plan.nests)
    return replace(plan, nests=nests)


def racked(view: View, plan: Plan) -> list[Egg]:
    """The eggs that the plan leaves cold, and does not give away."""
    taken = {nest.egg for nest in plan.nests if nest} | {gift.piece for gift in plan.gifts}
    return [egg for egg in view.eggs if egg.id not in taken]
