"""A bot's attacks: on cities, on the homes of those who hold parts, and on their carriers."""

from collections import Counter, defaultdict

from dragons_server.bots.talisman.forces import might, rival_force, wall_force
from dragons_server.bots.talisman.frost import warm_worth
from dragons_server.bots.talisman.muster import Muster
from dragons_server.bots.talisman.survey import nearest_first, within
from shared.games.talisman.flight import arrives_this_month
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area, distance, least_distance
from shared.scenarios.stack import flagship_sight, winter_sight

_CITIES_WEIGHED = 6
_CITIES_IN_MIND = 24
_SIEGE_COURAGE = 100
_MONTHS_TRUSTED = 6
_PART_APPEAL = 60_000


def hunt_carriers(muster: Muster) -> None:
    view = muster.view
    for foe in muster.survey.in_sight:
        if foe.carrier and not _is_a_home(view, foe.area):
            # A chase from further off is a stern one, and those dragons are wanted for the siege.
            for dragon in within(2, foe.area, muster.nearest(foe.area)[:2]):
                muster.send(dragon, "hunt", foe.area, courage=_SIEGE_COURAGE, quarry=foe.id)


def _is_a_home(view: View, area: Area) -> bool:
    return any(city.home and city.area == area for city in view.known_cities)


def pounce(muster: Muster) -> None:
    """Falls on rivals in the open, where a far stronger band is at hand."""
    if not muster.temper.pounce:
        return
    view, stacks = muster.view, defaultdict[Area, list[KnownDragon]](list)
    homes = {city.area for city in view.known_cities if city.home}
    for foe in muster.survey.in_sight:
        if foe.area not in homes:
            stacks[foe.area].append(foe)
    for area, stack in stacks.items():
        at_hand = Counter(dragon.area for dragon in within(2, area, muster.free.values()))
        if at_hand:
            lair = at_hand.most_common(1)[0][0]
            band = [dragon for dragon in muster.free.values() if dragon.area == lair][: 2 * len(stack) + 2]
            theirs = might(view.rules, (rival_force(view.rules, foe) for foe in stack))
            if muster.might(band) * 100 >= theirs * muster.temper.pounce:
                for dragon in band:
                    muster.send(dragon, "hunt", area, quarry=stack[0].id)


def besiege(muster: Muster) -> None:
    """Everyone marches on a rival with two parts. A master also masses against any home that it can take."""
    view = muster.view
    if not (muster.temper.masterful or any(player.tears_free_in for player in view.players)):
        return
    homes = [city for city in prey(muster) if city.home]
    leaders = [city for city in homes if city.seat is not None and view.players[city.seat].tears_free_in]
    homes = leaders or homes
    if not (homes and muster.free) or view.players[view.seat].tears_free_in:
        return
    hunts = flagship_sight(view) is not None  # An ambush is cheaper than a siege.
    # They will fight to the end, and so have more to give than in a raid.
    strength = muster.might(muster.idle()) * 100 // muster.temper.courage
    perches = _perches(muster)
    homes.sort(key=lambda city: -_appeal(muster, city, perches) * 10**6 // (1 + _garrison(muster, city)))
    for city in homes:
        left = view.players[city.seat].tears_free_in if city.seat is not None else None
        worthy = muster.temper.masterful and (_parts(view, city) or _has_one_rival(view)) and not hunts
        needed = _garrison(muster, city) * muster.temper.siege_margin // 100
        if (left and 2 * strength >= needed) or (worthy and strength >= needed):
            last_chance = left is not None and left <= 2
            needed = needed * muster.temper.courage // (200 if last_chance else 100)
            _march(muster, muster.nearest(city.area), city, needed)
            return


def conquer(muster: Muster) -> None:
    if not muster.free:
        return
    cities = nearest_first(muster.view.home, prey(muster))[:_CITIES_IN_MIND]
    perches = _perches(muster)
    cities.sort(key=lambda city: -_appeal(muster, city, perches))
    passed = 0
    for city in cities:
        if not muster.free or passed == _CITIES_WEIGHED:
            return
        needed = _garrison(muster, city) * muster.temper.margin // 100
        if band := muster.band(city.area, needed * 2 if city.home else needed):
            _march(muster, band, city, needed)
        else:
            passed += 1


def _has_one_rival(view: View) -> bool:
    return len({player.team for player in view.players if player.out_at is None}) == 2


def prey(muster: Muster) -> list[KnownCity]:
    view = muster.view
    early = view.month <= view.terms.safe_months + muster.temper.grace
    return [
        city
        for city in view.known_cities
        if city.seat in muster.hostile
        if not (city.home and early and (view.homes_are_safe or _parts(view, city) < 2))
    ]


def _parts(view: View, city: KnownCity) -> int:
    return sum(part.holder == city.seat for part in view.parts)


def _perches(muster: Muster) -> set[Area]:
    return {dragon.area for dragon in muster.free.values()}


def _appeal(muster: Muster, city: KnownCity, perches: set[Area]) -> int:
    view, worth = muster.view, city.population
    if city.home:
        worth += muster.temper.home_appeal + _PART_APPEAL * _parts(view, city) ** 2
    elif city.seat is not None:
        worth //= 2
    if not city.home and winter_sight(view):
        worth = worth * warm_worth(view, city.area) // 100
    away = least_distance(city.area, perches)
    return worth // (2 + away + distance(view.home, city.area) // 2)


def _garrison(muster: Muster, city: KnownCity) -> int:
    rules, since = muster.view.rules, muster.view.month - _MONTHS_TRUSTED
    foes = muster.survey.foes_of[city.seat]
    near = within(1, city.area, foes) if city.home else [foe for foe in foes if foe.area == city.area]
    guards = [rival_force(rules, foe) for foe in near if foe.seen >= since] if near else ()
    return might(rules, guards, wall_force(rules, city))


def _march(muster: Muster, band: list[Dragon], city: KnownCity, needed: int) -> None:
    """They gather beside the city until enough of them can strike in the same month."""
    courage = _SIEGE_COURAGE if city.home else None
    if len(band) == 1 or _can_strike(muster, band, city.area, needed):
        for dragon in band:
            muster.send(dragon, "conquer", city.area, courage=courage)
        return
    camp = muster.camp(city.area, 2, muster.view.home if city.home else band[-1].area)
    for dragon in band:
        muster.send(dragon, "guard", camp)


def _can_strike(muster: Muster, band: list[Dragon], area: Area, needed: int) -> bool:
    near = within(5, area, band)
    if muster.might(near) < needed:
        return False
    return muster.might([d for d in near if arrives_this_month(muster.view, d, area, stealth=0)]) >= needed
