"""A bot's orders to its dragons. Each need, the most urgent first, takes the dragons that suit it."""

import numpy as np
from msgspec.structs import replace

from dragons_server.bots.talisman.conquest import besiege, conquer, hunt_carriers, pounce
from dragons_server.bots.talisman.escort import shelter_flagship
from dragons_server.bots.talisman.forces import Band, might, own_force, rival_force, wall_force
from dragons_server.bots.talisman.frost import has_frozen, is_cold, refuge
from dragons_server.bots.talisman.host import Host
from dragons_server.bots.talisman.manhunt import chase_flagships, storm_lairs
from dragons_server.bots.talisman.tempers import Temper
from shared.games.talisman.formulas.dragons import full_health_of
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


def command_dragons(view: View, plan: Plan, temper: Temper) -> Plan:
    host = Host(view, temper)
    duties = (shelter_flagship, _keep_parts, _defend_home, _rest, chase_flagships, hunt_carriers, _search)
    for need in (*duties, _aid_allies, _scout, pounce, _stand_by, besiege, storm_lairs, conquer, _wait):
        need(host)
    return replace(plan, dragons=host.orders)


def _keep_parts(host: Host) -> None:
    view = host.view
    for dragon in host.idle():
        if dragon.parts:
            chased = any(foe.seen == view.month and distance(foe.area, dragon.area) <= 5 for foe in host.foes)
            host.send(
                dragon,
                "guard",
                view.home,
                stealth=(100 if chased or _is_counting_down(view) else 0) if host.temper.masterful else 30,
                courage=0,
            )


def _defend_home(host: Host) -> None:
    view, rules, home = host.view, host.view.rules, host.view.cities[0]
    exposed = view.month + 1 > view.terms.safe_months
    near = [d for d in host.foes if view.month - d.seen <= 1 and distance(d.area, view.home) <= _ALARM]
    threat = might(rules, (rival_force(rules, foe) for foe in near)) if exposed else 0
    least = 1 if home.uprising or view.vault else 0
    if _is_counting_down(view):
        least, threat = (least, 3 * threat) if host.temper.masterful else (4, threat)
    guards = Band().join(own_force(rules, d, 100) for d in view.dragons if d.parts and d.area == view.home)
    swoop = 0
    if flagship := own_flagship(view):
        # A flock can fall on it from the air, where walls are no help.
        areas = dict.fromkeys(foe.area for foe in near)
        flocks = ([rival_force(rules, foe) for foe in near if foe.area == at] for at in areas)
        swoop = exposed * max((might(rules, flock) for flock in flocks), default=0)
        least = max(least, exposed * (1 + len(view.dragons) * host.temper.bodyguards // 100))
        if host.orders[flagship.id].goal == view.home and not (flagship.parts and flagship.area == view.home):
            guards.join([own_force(rules, flagship, 100)])
    walls = wall_force(rules, home)
    for dragon in host.nearest(view.home) if least or threat or swoop else ():
        if guards.count >= least and guards.might(rules, walls) >= threat and guards.might(rules) >= swoop:
            break
        guards.join([own_force(rules, dragon, 100)])
        host.send(dragon, "guard", view.home)


def _is_counting_down(view: View) -> bool:
    return bool(view.players[view.seat].tears_free_in) and any(p.holder == view.seat for p in view.parts)


def _stand_by(host: Host) -> None:
    """With two parts, a master risks nothing: all stay within a wingbeat of home."""
    if host.temper.masterful and _is_counting_down(host.view):
        _wait(host)


def _aid_allies(host: Host) -> None:
    view = host.view
    for city in view.known_cities:
        if city.home and view.is_ally(city.seat) and not view.homes_are_safe:
            raiders = sum(d.seen == view.month and distance(d.area, city.area) <= 3 for d in host.foes)
            for dragon in host.nearest(city.area)[: max(0, raiders - 1)]:
                host.send(dragon, "guard", city.area)


def _rest(host: Host) -> None:
    view = host.view
    for dragon in host.idle():
        fitness = 100 * dragon.health // full_health_of(view.rules, dragon)
        at_home = dragon.area == view.home
        if fitness < (75 if at_home else 50) or dragon.weariness > (30 if at_home else 75):
            if is_cold(view, dragon.area, 2):
                warmth = refuge(view, dragon.area)
                host.send(dragon, "rest" if warmth == view.home else "guard", warmth)
            elif distance(dragon.area, view.home) > 7 and view.chart.terrain_at(dragon.area) != Terrain.WATER:
                host.send(dragon, "guard", dragon.area)
            else:
                host.send(dragon, "rest", view.home)


def _search(host: Host) -> None:
    view, temper, rules = host.view, host.temper, host.view.rules.talisman
    for index, part in enumerate(view.parts):
        due = temper.masterful and part.state == "asleep" and view.month >= rules.wake_months[index] - 1
        if not (due or part.state in ("hidden", "dropped")):
            continue
        if part.area and host.free and view.chart.terrain_at(part.area) != Terrain.WATER:
            host.send(host.nearest(part.area)[0], "guard", part.area)
            continue
        if not host.free:
            return
        leads = view.chart.lead_mask(index)
        searchers = min(temper.searchers, len(view.dragons) // temper.dragons_a_searcher)
        if temper.masterful and any(view.is_ally(other.holder) for other in view.parts):
            searchers *= 2  # A second part all but wins the game.
        for _ in range(0 if temper.masterful and _is_counting_down(view) else searchers):
            if not (host.free and np.count_nonzero(leads)):
                break
            busy = [d for d in host.free.values() if d.orders.mission == "search"]
            dragon = _nearest_to_leads(view, busy or host.idle(), leads)
            x, y = goal = dragon.orders.goal
            if not (busy and leads[y, x]):
                goal = best_spot(leads, dragon.area, max(0, rules.sense - 1)) or goal
            host.send(dragon, "search", goal)
            # A master crowds a warm trail, as each search there has its own chance.
            reach = 1 if temper.masterful and np.count_nonzero(leads) <= _WARM else rules.sense
            rest = leads & ~disc(goal, reach, view.chart.width, view.chart.height)
            leads = rest if not temper.masterful or rest.any() else leads


def _nearest_to_leads(view: View, dragons: list[Dragon], leads: Mask) -> Dragon:
    if all(dragon.area == dragons[0].area for dragon in dragons):
        return dragons[0]
    middle = best_spot(leads, view.home, view.rules.talisman.sense) or view.home
    return min(dragons, key=lambda dragon: distance(dragon.area, middle))


def _scout(host: Host) -> None:
    view = host.view
    if not host.free or Terrain.UNKNOWN.value not in view.chart.terrain:
        return
    targets = sum(city.seat in host.hostile for city in view.known_cities)
    scouts = 2 if not targets else 1 if len(view.dragons) >= 5 else 0
    homes = {city.seat for city in view.known_cities if city.home}
    if host.temper.masterful and len(homes) >= sum(p.out_at is None for p in view.players) - 1:
        scouts = 0 if targets > 2 else scouts
    elif host.temper.masterful and len(view.dragons) >= 8:
        scouts += any(p.holder is not None and p.holder not in (view.seat, *homes) for p in view.parts)
    if flagship_sight(view) and len(view.dragons) >= 5:
        lairs = [s for s, player in enumerate(view.players) if player.out_at is None and not view.is_ally(s)]
        scouts = 0 if homes.issuperset(lairs) else 2 if homes.isdisjoint(lairs) else 1
    elif targets and has_frozen(view):
        scouts = 0
    if not scouts:
        return
    swift = sorted(
        host.idle(), key=lambda d: (d.orders.mission != "explore", -view.rules.breeds[d.breed].speed)
    )
    for dragon in swift[:scouts]:
        exploring = dragon.orders.mission == "explore"
        host.send(dragon, "explore", dragon.orders.goal if exploring else dragon.area, courage=30)


def _wait(host: Host) -> None:
    """Just outside the home, where they eat less."""
    if host.free:
        camp = host.camp(host.view.home, 1, host.view.home)
        for dragon in host.idle():
            host.send(dragon, "guard", camp)
