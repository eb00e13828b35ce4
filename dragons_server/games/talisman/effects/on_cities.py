"""Spells on cities, and those that reach a rival's realm through one."""

from dragons_server.games.talisman.effects.casting import Casting, Fizzle
from dragons_server.games.talisman.month import Watch
from dragons_server.games.talisman.studies import known_spells
from shared.games.talisman.events import ManaStolen, RealmRead
from shared.games.talisman.formulas.eggs import warming
from shared.games.talisman.pieces import City


def fortify(casting: Casting, city: City) -> None:
    city.defence = min(casting.world.rules.cities.most_defence, city.defence + casting.spell.power)


def incite(casting: Casting, city: City) -> None:
    city.uprising = min(100, city.uprising + casting.spell.power)


def calm(casting: Casting, city: City) -> None:
    city.uprising = max(0, city.uprising - casting.spell.power)


def burn(casting: Casting, city: City) -> None:
    power = casting.spell.power
    city.defence -= city.defence * power // 100
    city.population = max(casting.world.rules.cities.least_population, city.population * (400 - power) // 400)
    casting.month.watches.append(Watch(casting.seat, city.area, 0, 0))


def spy(casting: Casting, city: City) -> None:
    world, seat = casting.world, city.seat
    assert seat is not None
    realm, cities = world.realms[seat], world.cities_of(seat)
    casting.month.watches += [Watch(casting.seat, each.area, 0, 0) for each in cities]
    spells = tuple(world.rules.spells[key].name for key in known_spells(world.rules, realm))
    counts = len(realm.eggs), len(world.dragons_of(seat)), len(cities)
    world.tell(
        casting.seat, RealmRead(seat, realm.gold, realm.mana, *counts, spells, realm.vault, realm.ledger)
    )


def siphon(casting: Casting, city: City) -> None:
    world, seat = casting.world, _owner(casting, city)
    stolen = min(casting.spell.power, world.realms[seat].mana)
    world.realms[seat].mana -= stolen
    casting.realm.mana += stolen
    for told in (seat, casting.seat):
        world.tell(told, ManaStolen(seat, stolen))


def chill(casting: Casting, city: City) -> None:
    for egg in casting.world.realms[_owner(casting, city)].eggs:
        if egg.warmth:
            left = max(0, egg.warmth - casting.spell.power * warming(casting.world.rules, egg.heat))
            egg.warmth, egg.merit = left, egg.merit * left // egg.warmth


def _owner(casting: Casting, city: City) -> int:
    """The realm is the true target, so a second city does not let the spell work twice."""
    if city.seat is None or not casting.is_first_on(("realm", city.seat)):
        raise Fizzle
    return city.seat
