"""Spells that seek the Talisman."""

from dragons_server.games.talisman.effects.casting import Casting, Fizzle
from dragons_server.games.talisman.leads import narrow_leads
from dragons_server.games.talisman.month import Watch
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import PartDivined
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import Area, bearing, disc, distance, wedge


def dowse(casting: Casting, dragon: Dragon) -> None:
    world, here = casting.world, dragon.area
    if (index := _nearest_unclaimed(world, here)) is None:
        raise Fizzle
    if world.parts[index].area == here:
        _pinpoint(casting, index)
        return
    toward = bearing(here, world.parts[index].area)
    narrow_leads(world, casting.seat, index, wedge(here, toward, world.code.width, world.code.height), True)
    world.tell(casting.seat, PartDivined(index, here, toward))


def locate(casting: Casting, _: None) -> None:
    world = casting.world
    if (index := _nearest_unclaimed(world, casting.realm.home)) is not None:
        _pinpoint(casting, index)
        return
    for index, part in world.dice.shuffled(enumerate(world.parts)):
        if part.holder is not None and world.team_of(part.holder) != casting.realm.team:
            carriers = [dragon.area for dragon in world.dragons.values() if index in dragon.parts]
            area = carriers[0] if carriers else world.realms[part.holder].home
            casting.month.watches.append(Watch(casting.seat, area, 0, 0))
            casting.leave_sign(area)
            world.tell(casting.seat, PartDivined(index, area))
            return
    raise Fizzle


def _nearest_unclaimed(world: World, origin: Area) -> int | None:
    about = [index for index, part in enumerate(world.parts) if part.lies_about]
    return min(about, key=lambda index: distance(origin, world.parts[index].area), default=None)


def _pinpoint(casting: Casting, index: int) -> None:
    world, area = casting.world, casting.world.parts[index].area
    narrow_leads(world, casting.seat, index, disc(area, 0, world.code.width, world.code.height), True)
    casting.leave_sign(area)
    world.tell(casting.seat, PartDivined(index, area))
