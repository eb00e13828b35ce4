"""War and peace. Both take effect as a turn ends, so nobody is struck without a turn's warning."""

from collections.abc import Sequence
from itertools import permutations

from dragons_server.games.newworld.world import World
from shared.games.newworld.events import StandingChanged
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import Standing


def make_war_and_peace(world: World, plans: Sequence[Plan]) -> None:
    wishes: list[list[int]] = [[] for _ in world.nations]
    for (seat, nation), (other, _) in permutations(world.living(), 2):
        wants, wanted = other in plans[seat].war, seat in plans[other].war
        if not world.at_war(seat, other):
            if wants or wanted:
                # The attacked side wants war until it says otherwise, or the attacker could end it alone.
                wants = True
                declared = other in plans[seat].war
                world.tell(seat, StandingChanged(other, "war_declared" if declared else "war_received"))
        elif not wants and not wanted:
            world.tell(seat, StandingChanged(other, "peace_made"))
        elif not wants and other in nation.war:
            world.tell(other, StandingChanged(seat, "peace_asked"))
        if wants:
            wishes[seat].append(other)
    for nation, wish in zip(world.nations, wishes, strict=True):
        nation.war = tuple(wish)


def standing(world: World, seat: int, other: int) -> Standing:
    own, theirs = world.nations[seat], world.nations[other]
    if own.team == theirs.team:
        return "team"
    if other in own.war:
        return "war" if seat in theirs.war else "peace_asked"
    return "peace_offered" if seat in theirs.war else "peace"
