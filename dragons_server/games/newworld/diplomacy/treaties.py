"""Standing rises by an offer and its acceptance, and falls at one side's word. All of it as a turn ends."""

from collections.abc import Sequence
from itertools import combinations, permutations

from dragons_server.games.newworld.diplomacy.war import make_war_and_peace
from dragons_server.games.newworld.world import World
from shared.games.newworld.diplomacy.edits import proposed
from shared.games.newworld.diplomacy.events import TreatyChanged
from shared.games.newworld.diplomacy.ladder import NEUTRAL, WAR
from shared.games.newworld.plan import Plan


def treat(world: World, plans: Sequence[Plan]) -> None:
    living = [seat for seat, _ in world.living()]
    pairs = [pair for pair in combinations(living, 2) if len({world.nations[each].team for each in pair}) > 1]
    suing = [
        (seat, other)
        for seat, other in permutations(living, 2)
        if seat in world.nations[other].war and other not in world.nations[seat].war
    ]
    make_war_and_peace(world, plans)
    for seat, other in suing:
        if proposed(plans[other], seat) == WAR and seat in world.nations[other].war:
            world.nations[seat].war = tuple(sorted({*world.nations[seat].war, other}))
            world.tell(seat, TreatyChanged(other, "refused", NEUTRAL))
    for seat, other in pairs:
        if world.at_war(seat, other):
            _settle(world, seat, other, WAR)
        else:
            _bargain(world, seat, other, plans)


def forget(world: World, gone: int) -> None:
    """A nation that is out has no treaties, and no army is sent against it."""
    for seat, nation in enumerate(world.nations):
        if seat != gone:
            _settle(world, seat, gone, NEUTRAL)
        else:
            nation.relations.expedition, nation.relations.seen_armies = None, []


def _bargain(world: World, seat: int, other: int, plans: Sequence[Plan]) -> None:
    level, sides = world.level(seat, other), ((seat, other), (other, seat))
    said = {one: proposed(plans[one], two) for one, two in sides}
    # A proposal made at war only refuses peace.
    wishes = {one: wish for one, wish in said.items() if wish is not None and wish != WAR}
    if (lowest := min(wishes.values(), default=level)) < level:
        _settle(world, seat, other, lowest)
        for one, two in sides:
            change = TreatyChanged(two, "lowered" if wishes.get(one) == lowest else "lowered_by_them", lowest)
            world.tell(one, change)
    elif all(wishes.get(one, level + (two in _offers(world, one))) > level for one, two in sides):
        _settle(world, seat, other, level + 1)
        for one, two in sides:
            world.tell(one, TreatyChanged(two, "agreed", level + 1))
    else:
        for one, two in sides:
            _keep_offer(world, one, two, wishes)


def _keep_offer(world: World, seat: int, other: int, wishes: dict[int, int]) -> None:
    """Makes, ends or leaves standing the offer of ``seat``, which has not been accepted."""
    offers, level = _offers(world, seat), world.level(seat, other)
    if other not in offers:
        if wishes.get(seat, level) > level:
            offers[other] = world.turn + world.rules.diplomacy.offer_turns
            world.tell(other, TreatyChanged(seat, "offered", level + 1))
        return
    if wishes.get(seat) == level:
        world.tell(other, TreatyChanged(seat, "withdrawn", level + 1))
    elif wishes.get(other) == level:
        world.tell(seat, TreatyChanged(other, "refused", level + 1))
    elif offers[other] <= world.turn:
        world.tell(seat, TreatyChanged(other, "lapsed", level + 1))
    else:
        return
    del offers[other]


def _offers(world: World, seat: int) -> dict[int, int]:
    return world.nations[seat].relations.offers


def _settle(world: World, seat: int, other: int, level: int) -> None:
    for one, two in ((seat, other), (other, seat)):
        relations = world.nations[one].relations
        relations.offers.pop(two, None)
        relations.levels.pop(two, None)
        if level not in (NEUTRAL, WAR):
            relations.levels[two] = level
        if level != NEUTRAL and (two, level) not in relations.reached:
            relations.reached.append((two, level))
