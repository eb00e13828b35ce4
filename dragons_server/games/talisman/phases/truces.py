"""A truce begins as soon as both sides want it, and outlasts a notice by one month. Only the two know."""

from collections.abc import Sequence
from itertools import permutations

from dragons_server.games.talisman.world import Realm, Truce, World, pair
from shared.games.talisman.events import TruceChanged
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import Relation


def treat(world: World, plans: Sequence[Plan]) -> None:
    living = world.living()
    before = {key: truce.ends for key, truce in world.truces.items()}
    for seat, realm in living:
        for other in sorted({*realm.peace, *plans[seat].peace}):
            key, wants, wanted = pair(seat, other), other in plans[seat].peace, seat in plans[other].peace
            holds = key in before and before[key] is None
            if wants and wanted and not holds:
                world.truces[key] = Truce()
                world.tell(seat, TruceChanged(other, "began"))
            elif holds and not (wants and wanted):
                world.truces[key].ends = world.month + 1
                world.tell(seat, TruceChanged(other, "notice_received" if wants else "notice_given"))
            elif wants and other not in realm.peace:
                world.tell(other, TruceChanged(seat, "asked"))
    # A notice clears both wishes, or its giver could strike and then call the peace back alone.
    broken = {key for key, truce in world.truces.items() if truce.ends == world.month + 1}
    for seat, realm in living:
        realm.peace = tuple(other for other in sorted(plans[seat].peace) if pair(seat, other) not in broken)


def end_truces(world: World) -> None:
    """Those whose notice has run out, and all dealings with a player who is out."""
    for realm in world.realms:
        living = [other for other in realm.peace if world.realms[other].out_at is None]
        realm.peace = tuple(living) if realm.out_at is None else ()
    if not world.truces:
        return
    ended = set()
    for (seat, realm), (other, partner) in permutations(enumerate(world.realms), 2):
        if (truce := world.truces.get(pair(seat, other))) is None:
            continue
        if truce.ends == world.month:
            world.tell(seat, TruceChanged(other, "ended"))
        if truce.ends == world.month or realm.out_at is not None or partner.out_at is not None:
            ended.add(pair(seat, other))
    world.truces = {key: truce for key, truce in world.truces.items() if key not in ended}


def relation(world: World, seat: int, realm: Realm, other: int) -> Relation:
    if world.truces and (truce := world.truces.get(pair(seat, other))):
        return "holds" if truce.ends is None else "ending"
    return "offered" if other in realm.peace else "asked" if seat in world.realms[other].peace else "none"
