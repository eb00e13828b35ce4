"""A seat's view, built up from its own realm, its knowledge and what is announced to all."""

from copy import copy

from msgspec.structs import replace

from dragons_server.games.talisman.phases.ending import score
from dragons_server.games.talisman.studies import known_spells, skills, studies
from dragons_server.games.talisman.talisman import vault_unrest
from dragons_server.games.talisman.world import World
from shared.games.talisman.view import KnownPart, Player, View


def view_of(world: World, seat: int) -> View:
    rules, realm = world.rules, world.realms[seat]
    known = realm.knowledge
    return View(
        month=world.month,
        seat=seat,
        rules=replace(rules, spells={key: rules.spells[key] for key in known_spells(rules, realm)}),
        terms=world.terms,
        chart=known.chart,
        players=[Player(other.team, other.out_at, other.tears_free_in) for other in world.realms],
        home=realm.home,
        gold=realm.gold,
        mana=realm.mana,
        score=score(world, seat),
        ledger=realm.ledger,
        dragons=[copy(dragon) for dragon in world.dragons_of(seat)],
        # The world's order is that of founding, which no player knows.
        cities=[
            copy(city) for city in sorted(world.cities_of(seat), key=lambda c: (not c.home, c.name, c.id))
        ],
        eggs=[copy(egg) for egg in realm.eggs],
        vault=realm.vault,
        vault_unrest=vault_unrest(world, seat),
        research=realm.research,
        skill=skills(rules, realm),
        studies=studies(rules, realm),
        known_cities=[known.cities[key] for key in sorted(known.cities)],
        known_dragons=[known.dragons[key] for key in sorted(known.dragons)],
        parts=[
            KnownPart(part.state, part.holder, known.dropped.get(index), index in known.narrowed)
            for index, part in enumerate(world.parts)
        ],
        map_code=str(world.code) if world.outcome else "",
    )
