"""Searchers find parts or clues, dropped parts are picked up, and carriers at home use the vault."""

from dragons_server.games.talisman.leads import narrow_leads
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import hand_to
from dragons_server.games.talisman.world import World
from shared.games.talisman.events import Clue, VaultUsed
from shared.games.talisman.formulas.dragons import perception_of, search_chance
from shared.games.talisman.pieces import Dragon
from shared.grid.geometry import bearing, disc, distance, wedge


def search(world: World, month: Month) -> None:
    places = {part.area for part in world.parts if part.lies_about}
    everyone = [dragon for dragon in world.dragons.values() if dragon.seat not in month.fallen]
    busy = {
        dragon.id
        for dragon in everyone
        if dragon.id in month.searching
        or dragon.area in places
        or dragon.parts
        or dragon.orders.parts == "fetch"
    }
    # The dice are rolled as for all, whether or not the order can matter.
    if len(busy) > 1:
        everyone = world.dice.shuffled(everyone)
    else:
        world.dice.skip(max(0, len(everyone) - 1))
    dragons = [dragon for dragon in everyone if dragon.id in busy]
    empty_handed = [dragon for dragon in dragons if not _finds(world, month, dragon)]
    for dragon in empty_handed:
        if dragon.id in month.searching and world.is_land(dragon.area):
            _read_signs(world, dragon)
    for errand in ("store", "fetch"):
        for dragon in dragons:
            if dragon.orders.parts == errand and world.is_at_home(dragon):
                _use_vault(world, dragon)


def _finds(world: World, month: Month, dragon: Dragon) -> bool:
    carried = len(dragon.parts)
    for index, part in enumerate(world.parts):
        if part.area != dragon.area:
            continue
        if part.state == "dropped":
            hand_to(world, index, dragon, "picked_up")
        elif part.state == "hidden" and dragon.id in month.searching:
            perception = perception_of(world.rules, dragon)
            if world.dice.chance(search_chance(world.rules, perception, world.terrain_at(dragon.area))):
                hand_to(world, index, dragon, "found")
    return len(dragon.parts) > carried


def _read_signs(world: World, dragon: Dragon) -> None:
    rules, here, size = world.rules.talisman, dragon.area, (world.code.width, world.code.height)
    about = [(index, part.area) for index, part in enumerate(world.parts) if part.lies_about]
    clues = []
    for index, area in about:
        away = distance(here, area)
        if away > rules.sense:
            narrow_leads(world, dragon.seat, index, ~disc(here, rules.sense, *size), pointed=False)
            continue
        if away == 0:
            allowed = disc(here, 0, *size)
            clues.append(Clue(dragon.name, here, "here", 0, index))
        elif away <= rules.near:
            allowed = disc(here, rules.near, *size) & ~disc(here, 0, *size)
            clues.append(Clue(dragon.name, here, "near", rules.near, index))
        else:
            toward = bearing(here, area)
            ring = disc(here, rules.sense, *size) & ~disc(here, rules.near, *size)
            allowed = ring & wedge(here, toward, *size)
            clues.append(Clue(dragon.name, here, "bearing", rules.sense, index, toward))
        narrow_leads(world, dragon.seat, index, allowed, pointed=True)
    nothing = Clue(dragon.name, here, "none", rules.sense) if about else Clue(dragon.name, here, "quiet")
    for clue in clues or [nothing]:
        world.tell(dragon.seat, clue)


def _use_vault(world: World, dragon: Dragon) -> None:
    realm, storing = world.realms[dragon.seat], dragon.orders.parts == "store"
    for index in dragon.parts if storing else realm.vault:
        world.tell(dragon.seat, VaultUsed(dragon.name, dragon.area, index, storing))
    both = tuple(sorted(realm.vault + dragon.parts))
    realm.vault, dragon.parts = (both, ()) if storing else ((), both)
