"""Eggs in the nests grow warmer, and hatch."""

from dragons_server.games.talisman.births import hatch_dragon
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import EggHatched
from shared.games.talisman.formulas.eggs import heat_quality, warming
from shared.games.talisman.pieces import HATCHED, Egg
from shared.games.talisman.rules import Rules


def incubate(world: World, month: Month) -> None:
    for seat, realm in world.living():
        if seat in month.fallen:
            continue
        for egg in [egg for egg in realm.eggs if egg.nest is not None]:
            warm(world.rules, egg, months=1)
            if egg.warmth == HATCHED:
                realm.eggs.remove(egg)
                dragon = hatch_dragon(world, seat, egg.breed, egg.merit // HATCHED)
                world.tell(seat, EggHatched(dragon.name, dragon.area, dragon.breed, dragon.quality))


def warm(rules: Rules, egg: Egg, months: int) -> None:
    gain = min(HATCHED - egg.warmth, months * warming(rules, egg.heat))
    egg.warmth += gain
    egg.merit += gain * heat_quality(rules, egg.heat)
