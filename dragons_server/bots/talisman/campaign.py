"""A bot's orders to its dragons. Each need, the most urgent first, takes the dragons that suit it."""

import numpy as np
from msgspec.structs import replace

from dragons_server.bots.talisman.conquest import besiege, conquer, hunt_carriers, pounce
from dragons_server.bots.talisman.escort import shelter_flagship
from dragons_server.bots.talisman.forces import Band, might, own_force, rival_force, wall_force
from dragons_server.bots.talisman.frost import has_frozen, is_cold, refuge
from dragons_server.bots.talisman.manhunt import chase_flagships, storm_lairs
from dragons_server.bots.talisman.muster import Muster
from dragons_server.bots.talisman.survey import Survey, nearest_first, within
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.scenarios.flagship import own_flagship
from shared.games.talisman.view import View
from shared.grid.geometry import Mask, disc, distance
from shared.grid.prospects import best_spot
from shared.grid.terrain import Terrain
from shared.scenarios.stack import flagship_sight

_WARM = 30
"""A trail is warm once this few areas are left."""
_ALARM = 5
"""Rivals this near a home threaten it."""


def command_dragons(survey: Survey, plan: Plan, temper: Temper) -> Plan:
    muster = Muster(survey, temper)
    duties = (shelter_flagship, _keep_parts, _defend_home, _rest, chase_flagships, hunt_carriers, _search)
    for need in (*duties, _aid_allies, _scout, pounce, _stand_by, besiege, storm_lairs, conquer, _wait):
        need(muster)
    return replace(plan, dragons=muster.orders)


def _keep_parts(muster: Muster) -> None:
    view = muster.view
    for dragon in muster.idle():
        if dragon.parts:
            chased = within(5, dragon.area, muster.survey.in_sight)
            muster.send(
                dragon,
                "guard",
                view.home,
                stealth=(100 if chased or _is_counting_down(view) else 0) if muster.temper.masterful else 30,
                courage=0,
            )


def _defend_home(muster: Muster) -> None:
    view, rules, home = muster.view, muster.view.rules, muster.view.cities[0]
    exposed = view.month + 1 > view.terms.safe_months
    near = [foe for foe in within(_ALARM, view.home, muster.foes) if view.month - foe.seen <= 1]
    threat = might(rules, [rival_force(rules, foe) for foe in near]) if exposed and near else 0
    least = 1 if home.uprising or view.vault else 0
    if _is_counting_down(view):
        least, threat = (least, 3 * threat) if muster.temper.masterful else (4, threat)
    flagship, swoop = own_flagship(view), 0
    if not (least or threat or flagship):
        return
    guards = Band().join([own_force(rules, d, 100) for d in view.dragons if d.parts and d.area == view.home])
    if flagship:
        # A flock can fall on it from the air, where walls are no help.
        areas = dict.fromkeys(foe.area for foe in near)
        flocks = ([rival_force(rules, foe) for foe in near if foe.area == at] for at in areas)
        swoop = exposed * max((might(rules, flock) for flock in flocks), default=0)
        least = max(least, exposed * (1 + len(view.dragons) * muster.temper.bodyguards // 100))
        if muster.orders[flagship.id].goal == view.home and not (
            flagship.parts and flagship.area == view.home
        ):
            guards.join([own_force(rules, flagship, 100)])
    walls = wall_force(rules, home)
    for dragon in muster.nearest(view.home):
        if guards.count >= least and guards.might(rules, walls) >= threat and guards.might(rules) >= swoop:
            break
        guards.join([own_force(rules, dragon, 100)])
        muster.send(dragon, "guard", view.home)


def _is_counting_down(view: View) -> bool:
    return bool(view.players[view.seat].tears_free_in) and any(p.holder == view.seat for p in view.parts)


def _stand_by(muster: Muster) -> None:
    """With two parts, a master risks nothing: all stay within a wingbeat of home."""
    if muster.temper.masterful and _is_counting_down(muster.view):
        _wait(muster)


def _aid_allies(muster: Muster) -> None:
    view = muster.view
    for city in view.known_cities:
        if city.home and view.is_ally(city.seat) and not view.homes_are_safe:
            raiders = len(within(3, city.area, muster.survey.in_sight))
            for dragon in muster.nearest(city.area)[: max(0, raiders - 1)]:
                muster.send(dragon, "guard", city.area)


def _rest(muster: Muster) -> None:
    view = muster.view
    for dragon in muster.idle():
        fitness, at_home = muster.survey.fitness[dragon.id], dragon.area == view.home
        if fitness < (75 if at_home else 50) or dragon.weariness > (30 if at_home else 75):
            if is_cold(view, dragon.area, 2):
                warmth = refuge(view, dragon.area)
                muster.send(dragon, "rest" if warmth == view.home else "guard", warmth)
            elif distance(dragon.area, view.home) > 7 and view.chart.terrain_at(dragon.area) != Terrain.WATER:
                muster.send(dragon, "guard", dragon.area)
            else:
                muster.send(dragon, "rest", view.home)


def _search(muster: Muster) -> None:
    view, temper, rules = muster.view, muster.temper, muster.view.rules.talisman
    for index, part in enumerate(view.parts):
        due = temper.masterful and part.state == "asleep" and view.month >= rules.wake_months[index] - 1
        if not (due or part.state in ("hidden", "dropped")):
            continue
        if part.area and muster.free and view.chart.terrain_at(part.area) != Terrain.WATER:
            muster.send(muster.nearest(part.area)[0], "guard", part.area)
            continue
        if not muster.free:
            return
        searchers = min(temper.searchers, len(view.dragons) // temper.dragons_a_searcher)
        if temper.masterful and any(view.is_ally(other.holder) for other in view.parts):
            searchers *= 2  # A second part all but wins the game.
        if searchers and not (temper.masterful and _is_counting_down(view)):
            _follow_leads(muster, view.chart.lead_mask(index), min(searchers, len(muster.free)))


def _follow_leads(muster: Muster, leads: Mask, searchers: int) -> None:
    view, masterful, sense = muster.view, muster.temper.masterful, muster.view.rules.talisman.sense
    while count := np.count_nonzero(leads):
        busy = [d for d in muster.free.values() if d.orders.mission == "search"]
        dragon = _nearest_to_leads(view, busy or muster.idle(), leads)
        x, y = goal = dragon.orders.goal
        if not (busy and leads[y, x]):
            goal = best_spot(leads, dragon.area, max(0, sense - 1)) or goal
        muster.send(dragon, "search", goal)
        if not (searchers := searchers - 1):
            return
        # A master crowds a warm trail, as each search there has its own chance.
        reach = 1 if masterful and count <= _WARM else sense
        rest = leads & ~disc(goal, reach, view.chart.width, view.chart.height)
        leads = rest if not masterful or rest.any() else leads


def _nearest_to_leads(view: View, dragons: list[Dragon], leads: Mask) -> Dragon:
    if len({dragon.area for dragon in dragons}) == 1:
        return dragons[0]
    middle = best_spot(leads, view.home, view.rules.talisman.sense) or view.home
    return nearest_first(middle, dragons)[0]


def _scout(muster: Muster) -> None:
    view = muster.view
    if not muster.free or Terrain.UNKNOWN not in view.chart.terrain:
        return
    targets = len([city for city in view.known_cities if city.seat in muster.hostile])
    scouts = 2 if not targets else 1 if len(view.dragons) >= 5 else 0
    homes = {city.seat for city in view.known_cities if city.home}
    if muster.temper.masterful and len(homes) >= sum(p.out_at is None for p in view.players) - 1:
        scouts = 0 if targets > 2 else scouts
    elif muster.temper.masterful and len(view.dragons) >= 8:
        scouts += any(p.holder is not None and p.holder not in (view.seat, *homes) for p in view.parts)
    if flagship_sight(view) and len(view.dragons) >= 5:
        lairs = [s for s, player in enumerate(view.players) if player.out_at is None and not view.is_ally(s)]
        scouts = 0 if homes.issuperset(lairs) else 2 if homes.isdisjoint(lairs) else 1
    elif targets and has_frozen(view):
        scouts = 0
    if not scouts:
        return
    explorers = [dragon for dragon in muster.free.values() if dragon.orders.mission == "explore"]
    swift = sorted(
        explorers if len(explorers) >= scouts else muster.idle(),
        key=lambda d: (d.orders.mission != "explore", -view.rules.breeds[d.breed].speed),
    )
    for dragon in swift[:scouts]:
        exploring = dragon.orders.mission == "explore"
        muster.send(dragon, "explore", dragon.orders.goal if exploring else dragon.area, courage=30)


def _wait(muster: Muster) -> None:
    """Just outside the home, where they eat less."""
    if muster.free:
        camp = muster.camp(muster.view.home, 1, muster.view.home)
        for dragon in muster.idle():
            muster.send(dragon, "guard", camp)
