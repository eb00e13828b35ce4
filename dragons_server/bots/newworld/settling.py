"""Settlers, the ships that carry them, and exploring."""

from dragons_server.bots.newworld.ferrying import fetch, sail
from dragons_server.bots.newworld.orders import Orders
from dragons_server.bots.newworld.skills import Skill
from dragons_server.bots.newworld.survey import Survey
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import room
from shared.games.newworld.units.unit import Unit, UnitOrders, held_by
from shared.grid.geometry import Area


def settle(survey: Survey, orders: Orders, transfers: list[Transfer]) -> None:
    """Settlers walk to the best site. One that has none within a walk is fetched by a ship."""
    unbound, stranded = [], []
    for settler in survey.units("settler"):
        if survey.is_afloat(settler):
            continue
        goal = settler.orders.goal
        if settler.orders.mission == "found" and goal and not survey.site_fault(goal):
            orders[settler.id] = settler.orders
            survey.claimed.append(goal)
        else:
            unbound.append(settler)
    for settler in unbound:
        if site := survey.best_site_on_foot(settler.area):
            orders[settler.id] = UnitOrders("found", site)
            survey.claimed.append(site)
        else:
            stranded.append(settler)
    for ship in survey.units("ship"):
        aboard = held_by(survey.view.units, ship.id)
        if any(unit.kind == "settler" for unit in aboard):
            _carry(survey, ship, orders)
        elif stranded and len(aboard) < room(survey.view.rules, ship) and _has_site(survey, ship):
            has_boarded = fetch(survey, ship, stranded.pop(), orders, transfers)
            if has_boarded:
                _carry(survey, ship, orders)


def has_room_to_settle(survey: Survey, start: Area) -> bool:
    return survey.has_site(survey.region(start)) or any(
        _has_site(survey, ship) and start in survey.landings(ship) for ship in survey.units("ship")
    )


def _has_site(survey: Survey, ship: Unit) -> bool:
    return survey.best_site(survey.landings(ship)) is not None


def _carry(survey: Survey, ship: Unit, orders: Orders) -> None:
    if site := survey.best_site(survey.landings(ship)):
        survey.claimed.append(site)
        sail(survey, ship, site, orders)


def explore(survey: Survey, skill: Skill, orders: Orders, sent: list[int]) -> list[int]:
    """``sent`` were sent exploring before, so those of them that wait have seen all. Returns it anew."""
    is_time = survey.view.turn >= skill.explores_from
    free = [
        unit
        for unit in survey.units("explorer", "ship")
        if unit.id not in orders and (unit.kind == "ship" or (is_time and not survey.is_afloat(unit)))
    ]
    for unit in free:
        if unit.id not in sent or unit.orders.mission != "wait":
            orders[unit.id] = UnitOrders("explore")
    return [unit.id for unit in free]
