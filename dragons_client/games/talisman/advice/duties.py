"""Which dragons guard a city, and which have nothing to do."""

from collections.abc import Sequence

from dragons_client.games.talisman.quest.missions import on_mission
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.turns.concern import first_few
from shared.games.talisman.edits import sent_to, with_dragon
from shared.games.talisman.flight import stops
from shared.games.talisman.formulas.dragons import traits
from shared.games.talisman.odds import threats
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.grid.geometry import Area, distance

_SPENT = 50
"""Percent of weariness, or of health lost, from which a dragon that stays put is recovering."""


def names(dragons: Sequence[Dragon]) -> str:
    return first_few([dragon.name for dragon in dragons])


def kept(view: View, plan: Plan) -> list[Dragon]:
    given = {gift.piece for gift in plan.gifts}
    return [dragon for dragon in view.dragons if dragon.id not in given]


def guards(view: View, plan: Plan, area: Area) -> list[Dragon]:
    """Those that stay there, or are on their way to stay."""
    return [
        dragon
        for dragon in kept(view, plan)
        if (orders := plan.dragons[dragon.id]).mission in ("guard", "rest")
        and stops(orders, view.home) == (area,)
    ]


def is_hurt(view: View, dragon: Dragon) -> bool:
    return 100 - 100 * dragon.health // traits(view.rules, dragon).full_health >= _SPENT


def is_weary(dragon: Dragon) -> bool:
    return dragon.weariness >= _SPENT


def is_spent(view: View, dragon: Dragon) -> bool:
    return is_hurt(view, dragon) or is_weary(dragon)


def idle(view: View, plan: Plan) -> list[Dragon]:
    """Fit dragons that stand guard over nothing. A city needs one guard, and all it has when threatened.

    A flagship is never idle: to stay alive is its task.
    """
    cities = {city.area for city in view.cities}
    cities |= {city.area for city in view.known_cities if view.is_ally(city.seat)}
    result, unguarded = [], set(cities)
    # A city's one guard is the dragon least fit to leave, and else the oldest.
    for dragon in sorted(
        kept(view, plan),
        key=lambda d: (not is_flagship(view, d.id), not d.parts, not is_spent(view, d), -d.age),
    ):
        orders, area = plan.dragons[dragon.id], dragon.area
        if orders.mission != "guard" or stops(orders, view.home) != (area,):
            continue
        needed = area in unguarded or (area in cities and threats(view, area))
        unguarded.discard(area)
        if not (needed or dragon.parts or is_spent(view, dragon) or is_flagship(view, dragon.id)):
            result.append(dragon)
    return sorted(result, key=view.dragons.index)


def exploring(view: View, plan: Plan, dragons: list[Dragon]) -> Plan:
    for dragon in dragons:
        plan = with_dragon(plan, dragon.id, on_mission(view, dragon, plan.dragons[dragon.id], "explore"))
    return plan


def nearest_guard(view: View, plan: Plan, area: Area) -> tuple[Dragon, Plan] | None:
    """The nearest dragon that home can spare, and the plan that sends it to guard the area."""
    needed = guards(view, plan, view.home)[:1]
    free = [
        dragon
        for dragon in kept(view, plan)
        if dragon not in needed and (area == view.home or not is_flagship(view, dragon.id))
    ]
    if not free:
        return None
    dragon = min(free, key=lambda dragon: distance(dragon.area, area))
    return dragon, with_dragon(plan, dragon.id, sent_to(view, plan.dragons[dragon.id], area))
