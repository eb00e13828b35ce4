"""A bot's attacks: on cities, on the homes of those who hold parts, and on their carriers."""

from dragons_server.bots.talisman.forces import might, rival_force, wall_force
from dragons_server.bots.talisman.host import Host
from shared.games.talisman.flight import itinerary
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.view import KnownCity, View
from shared.grid.geometry import Area, distance

_CITIES_WEIGHED = 6
_CITIES_IN_MIND = 24
_SIEGE_COURAGE = 90
_PART_APPEAL = 60_000


def hunt_carriers(host: Host) -> None:
    view = host.view
    homes = {city.area for city in view.known_cities if city.home}
    for foe in host.foes:
        if foe.carrier and foe.seen == view.month and foe.area not in homes:
            for dragon in host.band(foe.area, 3 * might(view.rules, [rival_force(view.rules, foe)])):
                host.send(dragon, "hunt", foe.area, courage=_SIEGE_COURAGE, quarry=foe.id)


def besiege(host: Host) -> None:
    """Everyone marches on a rival with two parts. A master also masses against any home that it can take."""
    view = host.view
    homes = [city for city in _prey(host) if city.home]
    if not (homes and host.free) or view.players[view.seat].tears_free_in:
        return
    strength = host.might(host.idle())
    for city in sorted(homes, key=lambda city: -_appeal(host, city)):
        urgent = city.seat is not None and view.players[city.seat].tears_free_in
        worthy = host.temper.masterful and (_parts(view, city) or _has_one_rival(view))
        needed = _resistance(host, city)
        if (urgent and 2 * strength >= needed) or (worthy and strength >= needed * 3 // 2):
            _march(host, host.nearest(city.area), city, needed * 2 // 3 if urgent else needed)
            return


def conquer(host: Host) -> None:
    cities = sorted(_prey(host), key=lambda city: distance(city.area, host.view.home))[:_CITIES_IN_MIND]
    if not host.free:
        return
    cities.sort(key=lambda city: -_appeal(host, city))
    passed = 0
    for city in cities:
        if not host.free or passed == _CITIES_WEIGHED:
            return
        needed = _resistance(host, city)
        if band := host.band(city.area, needed * 2 if city.home else needed):
            _march(host, band, city, needed)
        else:
            passed += 1


def _has_one_rival(view: View) -> bool:
    return len({player.team for player in view.players if player.out_at is None}) == 2


def _prey(host: Host) -> list[KnownCity]:
    view = host.view
    early = view.month <= view.terms.safe_months + host.temper.grace
    return [
        city
        for city in view.known_cities
        if view.is_hostile(city.seat)
        if not (city.home and early and (view.homes_are_safe or _parts(view, city) < 2))
    ]


def _parts(view: View, city: KnownCity) -> int:
    return sum(part.holder == city.seat for part in view.parts)


def _appeal(host: Host, city: KnownCity) -> int:
    view, worth = host.view, city.population
    if city.home:
        worth += host.temper.home_appeal + _PART_APPEAL * _parts(view, city) ** 2
    elif city.seat is not None:
        worth //= 2
    away = min(distance(dragon.area, city.area) for dragon in host.free.values())
    return worth // (2 + away + distance(view.home, city.area) // 2)


def _resistance(host: Host, city: KnownCity) -> int:
    rules = host.view.rules
    guards = [
        rival_force(rules, foe)
        for foe in host.foes
        if foe.seat == city.seat and distance(foe.area, city.area) <= city.home
    ]
    return might(rules, guards, wall_force(rules, city)) * host.temper.margin // 100


def _march(host: Host, band: list[Dragon], city: KnownCity, needed: int) -> None:
    """They gather beside the city until enough of them can strike in the same month."""
    courage = _SIEGE_COURAGE if city.home else None
    near = [dragon for dragon in band if distance(dragon.area, city.area) <= 5]
    if len(band) == 1 or (
        host.might(near) >= needed
        and host.might(dragon for dragon in near if _can_strike(host.view, dragon, city.area)) >= needed
    ):
        for dragon in band:
            host.send(dragon, "conquer", city.area, courage=courage)
        return
    camp = host.camp(city.area, 2, host.view.home if city.home else band[-1].area)
    for dragon in band:
        host.send(dragon, "guard", camp)


def _can_strike(view: View, dragon: Dragon, area: Area) -> bool:
    legs = itinerary(view, dragon, area, 0)
    return not legs or legs[-1].month == view.month
