"""A seat's view, built up from its own realm, its knowledge and what is announced to all."""

import numpy as np
from msgspec.structs import replace

from dragons_server.games.talisman.month import Month
from dragons_server.games.talisman.parts import vault_unrest
from dragons_server.games.talisman.phases.truces import relation
from dragons_server.games.talisman.scenarios.offered import arenas
from dragons_server.games.talisman.score import score_with
from dragons_server.games.talisman.sightings import (
    exposed_areas,
    is_exposed,
    known_city,
    known_dragon,
    mark_seen,
)
from dragons_server.games.talisman.studies import known_spells, skills, studies
from dragons_server.games.talisman.world import Realm, World, blank_knowledge
from shared.games.talisman.view import WATCHERS, KnownPart, Player, View


def view_of(world: World, seat: int) -> View:
    return _view(world, seat, world.realms[seat], everything=world.outcome is not None)


def watchers_view(world: World, full_sight: bool) -> View:
    """The view of an empty seat after the last. Once the game is over, nothing is secret."""
    everything, code = full_sight or world.outcome is not None, world.code
    shown = np.full((code.height, code.width), everything)
    for x, y in exposed_areas(world):
        shown[y, x] = True
    known = blank_knowledge(code)
    mark_seen(world, known, shown)
    known.cities = {c.id: known_city(world, c) for c in world.cities.values() if shown[c.area[1], c.area[0]]}
    known.dragons = {
        d.id: known_dragon(world, d) for d in world.dragons.values() if everything or is_exposed(world, d)
    }
    if everything:
        known.signs = [working.sign for working in world.workings]
        leads = bytearray(len(world.terrain))
        for index, part in enumerate(world.parts):
            if part.holder is None:
                leads[part.area[1] * code.width + part.area[0]] |= 1 << index
                known.narrowed.append(index)
        known.chart = replace(known.chart, leads=bytes(leads))
    nobody = Realm(team=WATCHERS, home=(code.width // 2, code.height // 2), gold=0, mana=0, knowledge=known)
    view = _view(world, len(world.realms), nobody, everything)
    return replace(view, players=[*view.players, Player(WATCHERS, out_at=0, tears_free_in=None)])


def _view(world: World, seat: int, realm: Realm, everything: bool) -> View:
    viewer = None if realm.team == WATCHERS else seat
    rules, known = world.rules, realm.knowledge
    spells = {key: rules.spells[key] for key in known_spells(rules, realm)}
    dragons, cities, skill = world.dragons_of(seat), world.cities_of(seat), skills(rules, realm)
    return View(
        month=world.month,
        seat=seat,
        rules=replace(rules, spells=spells),
        terms=world.terms,
        chart=known.chart,
        players=[
            Player(each.team, each.out_at, each.tears_free_in, relation(world, seat, realm, other))
            for other, each in enumerate(world.realms)
        ],
        home=realm.home,
        gold=realm.gold,
        mana=realm.mana,
        score=score_with(world, seat, len(cities), len(dragons), len(spells)),
        ledger=realm.ledger,
        dragons=list(map(replace, dragons)),
        # The world's order is that of founding, which no player knows.
        cities=sorted(map(replace, cities), key=lambda city: (not city.home, city.name, city.id)),
        eggs=list(map(replace, realm.eggs)),
        vault=realm.vault,
        vault_unrest=vault_unrest(world, realm),
        research=realm.research,
        skill=skill,
        studies=studies(rules, realm, skill),
        known_cities=[known.cities[key] for key in sorted(known.cities)],
        known_dragons=[known.dragons[key] for key in sorted(known.dragons)],
        parts=[
            KnownPart(part.state, part.holder, known.dropped.get(index), index in known.narrowed)
            for index, part in enumerate(world.parts)
        ],
        offers=list(realm.offers),
        peace=realm.peace,
        graves=list(map(replace, realm.graves)),
        charms=realm.charms,
        signs=list(known.signs),
        grimoire={k: s for k, s in rules.spells.items() if k not in spells}
        if world.terms.open_grimoire
        else {},
        map_code=str(world.code) if world.outcome else "",
        scenarios=world.scenarios.sights(arenas(world, Month()), viewer, everything),
    )
