"""The month's casts, in an order that the dice decide. A spell takes effect on one target once a month."""

from collections.abc import Sequence

from dragons_server.games.talisman.effects import EFFECTS, Casting, Target
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import SpellFizzled, SpellSuffered, SpellWorked
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.plan import Cast, Plan
from shared.games.talisman.rules import Spell
from shared.grid.geometry import Area


def cast_spells(world: World, month: Month, plans: Sequence[Plan]) -> None:
    casts = [(seat, cast) for seat, _ in world.living() for cast in plans[seat].casts]
    touched: set[Cast] = set()
    for seat, cast in world.dice.shuffled(casts):
        spell, realm = world.rules.spells[cast.spell], world.realms[seat]
        realm.mana -= spell.mana
        name, area = _as_known(world, seat, cast)
        target = _target(world, seat, spell, cast)
        if target is None or (cast.target is not None and cast in touched):
            realm.mana += spell.mana // 2
            world.tell(seat, SpellFizzled(cast.spell, spell.name, name, area, spell.mana // 2))
            continue
        touched.add(cast)
        world.tell(seat, SpellWorked(cast.spell, spell.name, name, area))
        if isinstance(target, Dragon | City) and target.seat is not None and target.seat != seat:
            world.tell(target.seat, SpellSuffered(cast.spell, spell.name, target.name, target.area))
        EFFECTS[spell.effect](Casting(world, month, seat, cast.spell, spell), target)


def _target(world: World, seat: int, spell: Spell, cast: Cast) -> Target | None:
    """None if it is gone, or is no longer what the caster took it for."""
    if spell.target == "area" or cast.target is None:
        return cast.area
    if spell.target == "egg":
        return next((egg for egg in world.realms[seat].eggs if egg.id == cast.target), None)
    piece = world.dragons.get(cast.target) or world.cities.get(cast.target)
    if piece is None or piece.seat is None:
        return None
    mine = spell.target in ("own_dragon", "own_city")
    return piece if (piece.seat == seat if mine else world.are_hostile(seat, piece.seat)) else None


def _as_known(world: World, seat: int, cast: Cast) -> tuple[str, Area | None]:
    """The target's name and place as the caster knows them, which for a rival's may be stale."""
    if cast.target is None:
        return "", cast.area
    known = world.realms[seat].knowledge
    for table in (known.dragons, known.cities, world.dragons, world.cities):
        if piece := table.get(cast.target):
            return piece.name, piece.area
    return "", None
