"""Spells on dragons and eggs."""

from dragons_server.games.talisman.births import lay_egg, raise_at_home
from dragons_server.games.talisman.effects.casting import Casting, Fizzle
from dragons_server.games.talisman.losses import change_master
from dragons_server.games.talisman.missions import stand_guard
from dragons_server.games.talisman.month import Parting
from dragons_server.games.talisman.phases import eggs
from shared.games.talisman.events import DragonEnthralled
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.pieces import Dragon, Egg


def warm(casting: Casting, egg: Egg) -> None:
    eggs.warm(casting.world.rules, egg, casting.spell.power)


def lay(casting: Casting, dragon: Dragon) -> None:
    for _ in range(casting.spell.power):
        lay_egg(casting.world, casting.seat, dragon.breed)


def heal(casting: Casting, target: Dragon | None) -> None:
    for dragon in [target] if target else casting.world.dragons_of(casting.seat):
        full = full_health_of(casting.world.rules, dragon)
        dragon.health = min(full, dragon.health + full * casting.spell.power // 100)


def refresh(casting: Casting, target: Dragon | None) -> None:
    for dragon in [target] if target else casting.world.dragons_of(casting.seat):
        dragon.weariness = max(0, dragon.weariness - casting.spell.power)


def wound(casting: Casting, dragon: Dragon) -> None:
    full = full_health_of(casting.world.rules, dragon)
    dragon.health = max(1, dragon.health - full * casting.spell.power // 100)


def move(casting: Casting, dragon: Dragon) -> None:
    """Through a gate it keeps its orders. Called home, it stays there."""
    dragon.area, dragon.headway = casting.cast.area or casting.realm.home, 0
    if casting.cast.area is None:
        stand_guard(dragon, dragon.area)
    casting.leave_sign(dragon.area)


def resurrect(casting: Casting, dragon: Dragon) -> None:
    casting.realm.graves.remove(dragon)
    raise_at_home(casting.world, dragon, casting.spell.power)


def enthral(casting: Casting, dragon: Dragon) -> None:
    world = casting.world
    if dragon.health * 100 > casting.spell.power * full_health_of(world.rules, dragon):
        raise Fizzle
    news = DragonEnthralled(dragon.name, dragon.area, dragon.seat, casting.seat)
    for seat in (dragon.seat, casting.seat):
        world.tell(seat, news)
    casting.month.partings.setdefault(dragon.id, Parting(dragon.name, "captured", casting.seat))
    change_master(world, dragon, casting.seat)
