"""From plan to plan, for trade. Nothing here judges an order."""

from msgspec.structs import replace

from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.orders import Trade


def with_trade(plan: Plan, trade: Trade, row: int | None = None) -> Plan:
    """In place of the trade at that row, or else last."""
    row = len(plan.trades) if row is None else row
    return replace(plan, trades=(*plan.trades[:row], trade, *plan.trades[row + 1 :]))


def without_trade(plan: Plan, row: int) -> Plan:
    return replace(plan, trades=(*plan.trades[:row], *plan.trades[row + 1 :]))


def with_withdrawal(plan: Plan, offer: int, *, withdrawn: bool = True) -> Plan:
    return replace(plan, withdrawn=_switched(plan.withdrawn, offer, withdrawn))


def with_tariff(plan: Plan, other: int, *, levied: bool = True) -> Plan:
    return replace(plan, tariffs=_switched(plan.tariffs, other, levied))


def _switched(members: tuple[int, ...], member: int, on: bool) -> tuple[int, ...]:
    return tuple(sorted({*members, member} if on else set(members) - {member}))
