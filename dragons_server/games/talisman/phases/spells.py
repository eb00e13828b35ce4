"""The month's casts, in an order that the dice decide. A spell takes effect on one target once a month."""

from collections.abc import Sequence

from dragons_server.games.talisman.effects.casting import Casting, Fizzle
from dragons_server.games.talisman.effects.table import EFFECTS
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import SpellFizzled, SpellWorked
from shared.games.talisman.pieces import City, Dragon, Egg
from shared.games.talisman.plan import Plan
from shared.grid.geometry import Area

_TURN = {"ward": 0, "enthral": 2}
"""A ward is up before any harm, and a dragon can be enthralled by the month's other wounds."""


def cast_spells(world: World, month: Month, plans: Sequence[Plan]) -> None:
    world.workings = [working for working in world.workings if working.sign.months]
    castings = []
    for seat, realm in world.living():
        realm.charms = tuple(charm for charm in realm.charms if charm.months)
        for cast in plans[seat].casts:
            castings.append(Casting(world, month, seat, cast, world.rules.spells[cast.spell]))
            # Paid first, so that no siphon can take what is already spent.
            realm.mana -= castings[-1].spell.mana
    for casting in sorted(world.dice.shuffled(castings), key=lambda each: _TURN.get(each.spell.effect, 1)):
        _work(casting)


def _work(casting: Casting) -> None:
    world, spell, key = casting.world, casting.spell, casting.cast.spell
    name, area = _as_known(casting)
    signs, told = len(world.workings), len(casting.realm.events)
    try:
        target = _target(casting)
        victim = (target.seat, target.name, target.area) if isinstance(target, Dragon | City) else None
        EFFECTS[spell.effect](casting, target)
    except Fizzle:
        casting.realm.mana += spell.mana // 2
        world.tell(casting.seat, SpellFizzled(key, spell.name, name, area, spell.mana // 2))
        return
    casting.realm.events.insert(told, SpellWorked(key, spell.name, name, area))
    if victim and spell.effect != "spy":
        casting.tell_victim(*victim)
    if area and len(world.workings) == signs:
        casting.leave_sign(area)


def _target(casting: Casting) -> Egg | Dragon | City | Area | None:
    """Raises Fizzle if it is gone, shielded, or no longer what the caster took it for."""
    world, cast, kind = casting.world, casting.cast, casting.spell.target
    if cast.target is None:
        return cast.area
    piece: Egg | Dragon | City | None
    if kind in ("egg", "dead_dragon"):
        held: Sequence[Egg | Dragon] = casting.realm.eggs if kind == "egg" else casting.realm.graves
        piece = next((each for each in held if each.id == cast.target), None)
    elif piece := world.dragons.get(cast.target) or world.cities.get(cast.target):
        rival = kind in ("rival_dragon", "rival_city")
        if not (piece.seat is not None and casting.can_harm(piece) if rival else piece.seat == casting.seat):
            raise Fizzle
    if piece is None or not casting.is_first_on(piece.id):
        raise Fizzle
    return piece


def _as_known(casting: Casting) -> tuple[str, Area | None]:
    """The target's name and place as the caster knows them, which for a rival's may be stale."""
    world, cast, known = casting.world, casting.cast, casting.realm.knowledge
    if cast.target is None:
        return "", cast.area
    for table in (known.dragons, known.cities, world.dragons, world.cities):
        if piece := table.get(cast.target):
            return piece.name, cast.area or piece.area
    graves = (dragon for dragon in casting.realm.graves if dragon.id == cast.target)
    return next(((dragon.name, casting.realm.home) for dragon in graves), ("", None))
