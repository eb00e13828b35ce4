"""What each seat knows as the new month begins. A team shares its sight."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.glamour import has_true_sight, phantoms_seen, signs_seen, veil_in_mist
from dragons_server.games.talisman.guises import apparent
from dragons_server.games.talisman.leads import narrow_leads
from dragons_server.games.talisman.month import Month, Watch
from dragons_server.games.talisman.world import Knowledge, World
from shared.games.talisman.formulas.dragons import (
    concealment,
    rough_size,
    sight,
    spotting_chance,
    stage,
    traits,
)
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.view import KnownCity, KnownDragon
from shared.grid.geometry import Area, Mask, distance, mark_disc

_WATCHMEN = 50
"""A city's perception."""


def update_knowledge(world: World, month: Month) -> None:
    """``world.month`` is already the new one."""
    watches: dict[int, list[Watch]] = {realm.team: [] for realm in world.realms}
    for watch in (*month.watches, *_standing_watches(world)):
        watches[world.team_of(watch.seat)].append(watch)
    exposed = exposed_areas(world)
    for team, own in watches.items():
        fresh = np.zeros((world.code.height, world.code.width), np.bool_)
        for area, radius in dict.fromkeys((watch.area, watch.radius) for watch in own):
            mark_disc(fresh, area, radius)
        signs = signs_seen(world, team, fresh)
        veil_in_mist(world, team, fresh)
        for x, y in exposed:
            fresh[y, x] = True
        true_sight = has_true_sight(world, team)
        cities = [known_city(world, c) for c in world.cities.values() if fresh[c.area[1], c.area[0]]]
        dragons = [
            known_dragon(world, dragon)
            for dragon in world.dragons.values()
            if true_sight
            or (fresh[dragon.area[1], dragon.area[0]] and _is_noticed(world, month, team, own, dragon))
        ]
        if not true_sight:
            dragons += phantoms_seen(world, team, fresh)
        for seat, realm in enumerate(world.realms):
            if realm.team == team:
                mark_seen(world, realm.knowledge, fresh)
                _note_cities(world, seat, cities)
                realm.knowledge.signs = list(signs)
                if true_sight:
                    realm.knowledge.dragons = {}
                _note_dragons(world, month, seat, fresh, dragons)
                _note_parts(world, seat, fresh)


def _standing_watches(world: World) -> list[Watch]:
    rules = world.rules
    watches = [
        Watch(city.seat, city.area, rules.sight.home if city.home else rules.sight.city, _WATCHMEN)
        for city in world.cities.values()
        if city.seat is not None
    ]
    for dragon in world.dragons.values():
        perception = traits(rules, dragon).perception
        watches.append(Watch(dragon.seat, dragon.area, sight(rules, perception), perception))
    return watches


def exposed_areas(world: World) -> list[Area]:
    """Two parts show their holder's home and carriers to all."""
    homes = [realm.home for _, realm in world.living() if realm.tears_free_in]
    return homes + [dragon.area for dragon in world.dragons.values() if is_exposed(world, dragon)]


def is_exposed(world: World, dragon: Dragon) -> bool:
    return bool(dragon.parts and world.realms[dragon.seat].tears_free_in)


def _is_noticed(world: World, month: Month, team: int, watches: Sequence[Watch], dragon: Dragon) -> bool:
    if world.team_of(dragon.seat) == team or is_exposed(world, dragon) or (team, dragon.id) in month.met:
        return True
    if not (hidden := concealment(world.rules, dragon, dragon.orders.stealth)):
        return True
    keenest = max((w.perception for w in watches if distance(w.area, dragon.area) <= w.radius), default=0)
    return world.dice.chance(spotting_chance(world.rules, keenest, hidden, world.terrain_at(dragon.area)))


def known_city(world: World, city: City) -> KnownCity:
    return KnownCity(
        city.id,
        city.seat,
        city.name,
        city.area,
        city.population,
        city.defence,
        city.tech,
        city.home,
        world.month,
    )


def known_dragon(world: World, dragon: Dragon) -> KnownDragon:
    dragon = apparent(dragon)
    return KnownDragon(
        id=dragon.id,
        seat=dragon.seat,
        name=dragon.name,
        breed=dragon.breed,
        age=dragon.age,
        stage=stage(world.rules, dragon),
        size=rough_size(world.rules, dragon),
        area=dragon.area,
        seen=world.month,
        carrier=is_exposed(world, dragon),
    )


def mark_seen(world: World, known: Knowledge, fresh: Mask) -> None:
    land = np.frombuffer(world.terrain, np.uint8).reshape(fresh.shape)
    terrain, seen = known.chart.terrain_grid().copy(), known.chart.seen_grid().copy()
    np.copyto(terrain, land, where=fresh)
    seen[fresh] = min(world.month, 0xFFFF)
    known.chart = replace(known.chart, terrain=terrain.tobytes(), seen=seen.tobytes())


def _note_cities(world: World, seat: int, cities: Sequence[KnownCity]) -> None:
    known = world.realms[seat].knowledge.cities
    for city in cities:
        if city.seat == seat:
            known.pop(city.id, None)
        else:
            known[city.id] = city
    # Everyone is told when a player is out, and that their cities go free.
    for city in known.values():
        if city.seat is not None and world.realms[city.seat].out_at is not None:
            known[city.id] = replace(city, seat=None, home=False)


def _note_dragons(world: World, month: Month, seat: int, fresh: Mask, dragons: Sequence[KnownDragon]) -> None:
    """A sighting goes once its area is seen again, its dragon is met or won, or its owner is out."""
    realm = world.realms[seat]
    realm.knowledge.dragons = {
        old.id: old
        for old in realm.knowledge.dragons.values()
        if not fresh[old.area[1], old.area[0]]
        and (realm.team, old.id) not in month.met
        and not (old.id in world.dragons and world.dragons[old.id].seat == seat)
        and world.realms[old.seat].out_at is None
    } | {dragon.id: dragon for dragon in dragons if dragon.seat != seat}


def _note_parts(world: World, seat: int, fresh: Mask) -> None:
    """A dropped part lies in plain sight."""
    for index, part in enumerate(world.parts):
        if part.state != "dropped":
            continue
        x, y = part.area
        if fresh[y, x]:
            world.realms[seat].knowledge.dropped[index] = part.area
            only = np.zeros_like(fresh)
            only[y, x] = True
            narrow_leads(world, seat, index, only, pointed=True)
        else:
            narrow_leads(world, seat, index, ~fresh, pointed=False)
