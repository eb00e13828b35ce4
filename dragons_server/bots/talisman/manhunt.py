"""How a bot hunts flagships. One that it cannot place is taken to be in its lair, at its owner's home."""

from functools import partial
from typing import NamedTuple

from dragons_server.bots.talisman.conquest import prey
from dragons_server.bots.talisman.forces import might, rival_force, usual_force, wall_force
from dragons_server.bots.talisman.muster import Muster
from dragons_server.bots.talisman.survey import within
from shared.games.talisman.formulas.dragons import pace, speed_of
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.view import KnownCity, KnownDragon, View
from shared.grid.geometry import Area, areas_around, distance
from shared.grid.terrain import Terrain
from shared.scenarios.stack import flagship_sight

_CHASE = 5
_PACK = 6
_STALKED = 3
"""How far beyond a home's sight they begin to hide."""
_MONTHS_TRUSTED = 6
_GUARDS_EXPECTED = 4
_MARGIN = 150
_GATHERED = 50
"""The percent of an army's might that must be ready before it strikes."""


class _Lair(NamedTuple):
    city: KnownCity
    might: int
    empty: bool
    """The flagship is not there, so only the fall of the walls will do."""


def sighted_flagships(view: View) -> list[KnownDragon]:
    """Hostile dragons that Disclosure names, as they were last seen."""
    if not (sight := flagship_sight(view)):
        return []
    named = {each.id for each in sight.named}
    return [dragon for dragon in view.known_dragons if dragon.id in named and view.is_hostile(dragon.seat)]


def chase_flagships(muster: Muster) -> None:
    """A pack falls on one that is seen in the open."""
    view = muster.view
    if not flagship_sight(view) or view.month <= view.terms.safe_months + muster.temper.grace:
        return
    homes = {city.area for city in view.known_cities if city.home}
    for quarry in sighted_flagships(view):
        if quarry.seen < view.month or quarry.area in homes:
            continue
        pack = within(_CHASE, quarry.area, muster.nearest(quarry.area)[:_PACK])
        escort = [foe for foe in muster.foes if foe.area == quarry.area]
        if muster.might(pack) >= might(view.rules, (rival_force(view.rules, foe) for foe in escort)):
            for dragon in pack:
                muster.send(dragon, "hunt", quarry.area, courage=100, quarry=quarry.id)


def storm_lairs(muster: Muster) -> None:
    """All that are free go against one home, and keep to it while they are a match for its guards."""
    view, army = muster.view, muster.idle()
    if flagship_sight(view) is None or not army or view.players[view.seat].tears_free_in:
        return
    strength, choices = _full_might(muster, army), []
    for lair in (_lair(muster, city) for city in prey(muster) if city.home):
        bound = 3 * sum(distance(d.orders.goal, lair.city.area) <= 1 for d in army) >= len(army)
        if 100 * strength >= lair.might * (100 if bound else max(_MARGIN, muster.temper.margin)):
            away = sum(distance(dragon.area, lair.city.area) for dragon in army) // len(army)
            choices.append(((not bound, lair.might * (2 + away)), lair))
    if choices:
        _, lair = min(choices, key=lambda choice: choice[0])
        _ambush(muster, lair, max(lair.might, strength * _GATHERED // 100))


def _full_might(muster: Muster, dragons: list[Dragon]) -> int:
    """With a flagship at stake, none will flee."""
    return muster.might(dragons) * 100 // muster.temper.courage


def _lair(muster: Muster, city: KnownCity) -> _Lair:
    view, rules = muster.view, muster.view.rules
    guards = [
        rival_force(rules, foe)
        for foe in muster.foes
        if foe.area == city.area and view.month - foe.seen <= _MONTHS_TRUSTED
    ]
    if view.month - city.seen > _MONTHS_TRUSTED:
        return _Lair(city, might(rules, [usual_force(rules)] * _GUARDS_EXPECTED), empty=False)
    empty = not guards or any(
        quarry.seat == city.seat and quarry.area != city.area and quarry.seen >= city.seen
        for quarry in sighted_flagships(view)
    )
    return _Lair(city, might(rules, guards, wall_force(rules, city) if empty else None), empty)


def _ambush(muster: Muster, lair: _Lair, wanted: int) -> None:
    """They steal up to one place beside the home, on their own side of it, and strike together."""
    view, area, army = muster.view, lair.city.area, muster.idle()
    beside = areas_around(area, 1, view.chart.width, view.chart.height)[1:]
    land = [near for near in beside if view.chart.terrain_at(near) != Terrain.WATER]
    camp = min(land or [area], key=lambda near: sum(distance(near, dragon.area) for dragon in army))
    ready = [dragon for dragon in army if dragon.area in (camp, area)]
    if ready and _full_might(muster, ready) >= wanted:
        if lair.empty:
            for dragon in ready:
                muster.send(dragon, "conquer", area, courage=100)
        else:
            _swoop(muster, ready, area, detour=next((n for n in beside if distance(n, camp) == 1), camp))
    for dragon in muster.idle():
        near = distance(dragon.area, area) <= view.rules.sight.home + _STALKED
        muster.send(dragon, "guard", camp, stealth=muster.temper.stalking * near)


def _swoop(muster: Muster, band: list[Dragon], area: Area, detour: Area) -> None:
    """Walls take no part in a fight overhead, but it begins with the first to arrive.

    So stealth slows the swift to the pace that most can keep, and the swiftest go the long way round.
    """
    rules = muster.view.rules
    paces = {d.id: partial(pace, rules, speed_of(rules, d), d.weariness) for d in band}
    common = max(
        (at(0) for at in paces.values()),
        key=lambda kept: sum(at(100) <= kept <= at(0) for at in paces.values()),
    )
    for dragon in band:
        stealth = next((each for each in range(101) if paces[dragon.id](each) <= common), None)
        via = (detour,) if stealth is None else ()
        muster.send(dragon, "guard", area, stealth=stealth or 0, courage=100, via=via)
