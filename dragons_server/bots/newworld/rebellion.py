"""Independence: whether it pays, and whether the colony that the mother country would storm can hold."""

from dragons_server.bots.newworld.orders import Orders, bound_for
from dragons_server.bots.newworld.survey import Survey
from dragons_server.bots.newworld.targets import strength
from shared.games.newworld.battle.armies import army_of, behind_walls
from shared.games.newworld.battle.record import Army
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.checking import independence_fault, last_declaration
from shared.games.newworld.diplomacy.crown import army_against, greatest
from shared.games.newworld.glory.points import with_bonus
from shared.games.newworld.units.unit import Unit, held_by
from shared.games.newworld.view import View
from shared.grid.geometry import distance
from shared.scenarios.stack import only_flagships_win

_RECALLED_WITHIN = 16
_TURNS_FORESEEN = 60
_GROWTH = 2
"""How many times its present colony points it expects to earn in an average turn to come."""
_RISK = 2
"""Loyalty is lost for good, and a rising may fail, so that must promise so many times as much."""


def independence_pays(view: View) -> bool:
    rules, charter = view.rules, view.charter
    if view.is_independent or only_flagships_win(view):
        return False
    if view.terms.last_turn and view.turn > last_declaration(view):
        return False
    turns = view.terms.last_turn - view.turn if view.terms.last_turn else _TURNS_FORESEEN
    income = sum(colony.level for colony in view.colonies) * rules.points.centre_level
    activity = view.points.activity + with_bonus(charter, "colonies", _GROWTH * income * turns)
    gain = with_bonus(charter, "diplomacy", rules.diplomacy.independence.points)
    if "revolutionary" in charter.abilities:
        gain += activity * rules.glory.abilities.revolutionary_percent // 100
    is_rewarded = view.points.abilities.get("colonist", 0) > 0
    return gain > _RISK * is_rewarded * activity * rules.glory.abilities.colonist_percent // 100


def declares(survey: Survey, margin: int) -> bool:
    """``margin`` is the percentage of the royal army's strength that it wants behind its walls."""
    view = survey.view
    if (
        view.war
        or independence_fault(view)
        or not independence_pays(view)
        or not (town := greatest(view.colonies))
    ):
        return False
    guards = [unit for leader in _near(survey, town) for unit in held_by(view.units, leader.id)]
    defence = behind_walls(army_of(0, guards), town.level, town.best("fort"), view.rules.battle)
    royal = army_against(sum(colony.people for colony in view.colonies), view.rules.diplomacy.crown)
    return _strength(view, defence) * (100 + defence.cover) >= margin * _strength(view, royal)


def man_the_walls(survey: Survey, orders: Orders) -> None:
    """Companies within reach wait for the royal army, in the colony that it makes for."""
    view = survey.view
    for army in view.royal_armies:
        town = next((each for each in view.colonies if each.area == army.goal), greatest(view.colonies))
        if army.against == view.seat and town:
            for leader in _near(survey, town):
                orders[leader.id] = bound_for(leader, town.area)


def _near(survey: Survey, town: Colony) -> list[Unit]:
    return [
        leader
        for leader in survey.units("leader")
        if distance(leader.area, town.area) <= _RECALLED_WITHIN and leader.area in survey.region(town.area)
    ]


def _strength(view: View, army: Army) -> int:
    return sum(strength(view, each.arm, each.level) for each in army.fighters)
