"""What each seat knows as the new month begins. A team shares its sight."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.glamour import has_true_sight, phantoms_seen, signs_seen, veil_in_mist
from dragons_server.games.talisman.leads import narrow_leads
from dragons_server.games.talisman.lookouts import Lookouts
from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.sightings import (
    exposed_areas,
    is_exposed,
    known_city,
    known_dragon,
    mark_seen,
)
from dragons_server.games.talisman.world import Knowledge, World
from shared.games.talisman.formulas.dragons import (
    concealment,
    spotting_chance,
)
from shared.games.talisman.pieces import City, Dragon
from shared.games.talisman.view import KnownDragon
from shared.grid.geometry import Mask

_Piece = TypeVar("_Piece", City, Dragon)


def update_knowledge(world: World, month: Month) -> None:
    """``world.month`` is already the new one."""
    teams: dict[int, list[int]] = {}
    for seat, realm in enumerate(world.realms):
        teams.setdefault(realm.team, []).append(seat)
    lookouts, exposed, flocks = Lookouts(world, month), exposed_areas(world), world.dragons_by_seat()
    cities, dragons = _Placed(world, world.cities.values()), _Placed(world, world.dragons.values())
    out = {seat for seat, realm in enumerate(world.realms) if realm.out_at is not None}
    seeming: dict[int, KnownDragon] = {}
    for team, seats in teams.items():
        fresh, met = lookouts.watched_by(team), month.met.get(team, set())
        signs = signs_seen(world, team, fresh)
        veil_in_mist(world, team, fresh)
        for x, y in exposed:
            fresh[y, x] = True
        loner = seats[0] if len(seats) == 1 else None  # Nobody needs a sighting of its dragons.
        true_sight, in_sight = has_true_sight(world, team), cities.within(fresh)
        sightings = [
            seeming.get(dragon.id) or seeming.setdefault(dragon.id, known_dragon(world, dragon))
            for dragon in (dragons.pieces if true_sight else dragons.within(fresh))
            if dragon.seat != loner
            and (true_sight or dragon.id in met or _is_noticed(world, team, lookouts, dragon))
        ]
        if not true_sight:
            sightings += phantoms_seen(world, team, fresh)
        for seat in seats:
            known = world.realms[seat].knowledge
            mark_seen(world, known, fresh)
            _note_cities(world, seat, in_sight, out)
            known.signs = list(signs)
            if true_sight:
                known.dragons = {}
            _forget_dragons(known, fresh, met.union([dragon.id for dragon in flocks[seat]]), out)
            known.dragons |= {dragon.id: dragon for dragon in sightings if dragon.seat != seat}
            _note_parts(world, seat, fresh)


class _Placed(Generic[_Piece]):
    def __init__(self, world: World, pieces: Iterable[_Piece]) -> None:
        self.pieces: list[_Piece] = list(pieces)
        width = world.code.width
        self._places = np.array([piece.area[1] * width + piece.area[0] for piece in self.pieces], np.intp)

    def within(self, mask: Mask) -> list[_Piece]:
        return [self.pieces[index] for index in mask.take(self._places).nonzero()[0].tolist()]


def _is_noticed(world: World, team: int, lookouts: Lookouts, dragon: Dragon) -> bool:
    if not (hidden := concealment(world.rules, dragon, dragon.orders.stealth)):
        return True
    if world.team_of(dragon.seat) == team or is_exposed(world, dragon):
        return True
    keenest = lookouts.keenest_on(team, dragon.area)
    return world.dice.chance(spotting_chance(world.rules, keenest, hidden, world.terrain_at(dragon.area)))


def _note_cities(world: World, seat: int, cities: Sequence[City], out: set[int]) -> None:
    known = world.realms[seat].knowledge.cities
    for city in cities:
        if city.seat == seat:
            known.pop(city.id, None)
        else:
            known[city.id] = known_city(world, city)
    # Everyone is told when a player is out, and that their cities go free.
    for old in known.values():
        if old.seat in out:
            known[old.id] = replace(old, seat=None, home=False)


def _forget_dragons(known: Knowledge, fresh: Mask, met_or_won: set[int], out: set[int]) -> None:
    """A sighting goes once its area is seen again, its dragon is met or won, or its owner is out."""
    seen, width = fresh.tobytes(), known.chart.width
    known.dragons = {
        key: old
        for key, old in known.dragons.items()
        if not (seen[old.area[1] * width + old.area[0]] or key in met_or_won or old.seat in out)
    }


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
