"""From plan to plan, for war and treaties. Nothing here judges an order."""

from msgspec.structs import replace

from shared.games.newworld.diplomacy.ladder import Proposal
from shared.games.newworld.plan import Plan


def with_war(plan: Plan, other: int, wanted: bool = True) -> Plan:
    rest = set(plan.war) - {other}
    return replace(plan, war=tuple(sorted(rest | {other} if wanted else rest)))


def with_proposal(plan: Plan, other: int, level: int | None) -> Plan:
    """None takes back this turn's."""
    rest = tuple(each for each in plan.proposals if each.other != other)
    return replace(plan, proposals=rest if level is None else (*rest, Proposal(other, level)))


def proposed(plan: Plan, other: int) -> int | None:
    """Of several for one nation, the last counts."""
    return {each.other: each.level for each in plan.proposals}.get(other)
