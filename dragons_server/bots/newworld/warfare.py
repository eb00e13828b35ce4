"""Soldiers gather under leaders, and these companies strike what they can beat."""

from collections.abc import Iterator
from typing import NamedTuple

from dragons_server.bots.newworld.settling import Orders
from dragons_server.bots.newworld.survey import Survey
from shared.games.newworld.plan import Transfer
from shared.games.newworld.rules import room
from shared.games.newworld.units import SOLDIERS, Mission, Unit, UnitOrders, held_by
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import Area, distance

_MARGIN = 140
"""The percentage of a target's strength that a company wants."""
_GUESSED_FOLLOWERS = 3
_DECLARED_WITHIN = 8
_CHASED_WITHIN = 4


class _Target(NamedTuple):
    id: int
    seat: int
    area: Area
    mission: Mission
    strength: int


def muster(survey: Survey, orders: Orders, transfers: list[Transfer]) -> None:
    """Loose soldiers join the nearest leader that has room."""
    view = survey.view
    leaders = [unit for unit in survey.units("leader") if not survey.is_afloat(unit)]
    places = {unit.id: room(view.rules, unit) - len(held_by(view.units, unit.id)) for unit in leaders}
    for soldier in survey.units(*SOLDIERS):
        if soldier.holder is not None:
            continue
        near = [each for each in leaders if places[each.id] > 0 and soldier.area in survey.region(each.area)]
        if leader := min(near, key=lambda each: distance(each.area, soldier.area), default=None):
            places[leader.id] -= 1
            if distance(leader.area, soldier.area) <= 1:
                transfers.append(Transfer(soldier.id, leader.id))
            else:
                orders[soldier.id] = UnitOrders("go", leader.area)


def campaign(survey: Survey, orders: Orders, *, may_declare: bool) -> set[int]:
    """Gives the companies their orders, and returns the seats with which it wants war."""
    view, foes = survey.view, set[int]()
    targets = [each for each in _targets(view) if may_declare or view.is_at_war(each.seat)]
    for leader in survey.units("leader"):
        if survey.is_afloat(leader):
            continue
        reach = survey.reach(leader.area) if targets else {}
        own = sum(
            _strength(view, each.level) for each in held_by(view.units, leader.id) if each.kind in SOLDIERS
        )
        weaker = [
            each
            for each in targets
            if each.area in reach
            and 100 * own >= _MARGIN * each.strength
            and (each.mission == "take" or reach[each.area].steps <= _CHASED_WITHIN)
        ]
        if target := min(weaker, key=lambda each: reach[each.area].steps, default=None):
            orders[leader.id] = _strike(view, target)
            if view.is_at_war(target.seat) or reach[target.area].steps <= _DECLARED_WITHIN:
                foes.add(target.seat)
        elif home := _home(survey, leader):
            orders[leader.id] = UnitOrders() if home == leader.area else UnitOrders("go", home)
    return foes


def _strike(view: View, target: _Target) -> UnitOrders:
    if view.is_at_war(target.seat):
        return UnitOrders(target.mission, target.area, target=target.id)
    return UnitOrders("go", target.area)


def _home(survey: Survey, leader: Unit) -> Area | None:
    """The colony that is nearest to a rival's."""
    view, reach = survey.view, survey.region(leader.area)
    rivals = [each.area for each in view.seen_colonies if _is_rival(view, each.seat)] or [leader.area]
    homes = [colony.area for colony in view.colonies if colony.area in reach]
    return min(homes, key=lambda home: min(distance(home, area) for area in rivals), default=None)


def _targets(view: View) -> Iterator[_Target]:
    battle = view.rules.battle
    for colony in view.seen_colonies:
        if _is_rival(view, colony.seat):
            militia = battle.militia_a_centre_level * colony.level * _strength(view, 1)
            strength = militia + _guard(view, colony.seat, colony.area)
            yield _Target(colony.id, colony.seat, colony.area, "take", strength)
    centres = {colony.area for colony in view.seen_colonies}
    for unit in view.seen_units:
        if view.is_at_war(unit.seat) and unit.kind not in ("ship", "explorer") and unit.area not in centres:
            yield _Target(
                unit.id, unit.seat, unit.area, "destroy", max(1, _guard(view, unit.seat, unit.area))
            )


def _is_rival(view: View, seat: int) -> bool:
    return view.players[seat].standing != "team" and view.players[seat].out_at is None


def _guard(view: View, seat: int, area: Area) -> int:
    near = [unit for unit in view.seen_units if unit.seat == seat and distance(unit.area, area) <= 1]
    return sum(_fighters(unit) * _strength(view, unit.level) for unit in near)


def _fighters(unit: SeenUnit) -> int:
    return _GUESSED_FOLLOWERS if unit.kind == "leader" else unit.kind in SOLDIERS


def _strength(view: View, level: int) -> int:
    battle = view.rules.battle
    arm, more = battle.arms["infantry"], level - 1
    return (arm.health + more * battle.health_a_level) * (arm.shots + more * battle.shots_a_level)
