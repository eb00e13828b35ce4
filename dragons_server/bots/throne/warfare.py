"""A bot's next move. It may be one that the points do not yet allow, and then the bot saves for it."""

from collections.abc import Sequence

from dragons_server.bots.throne.aims import muster
from dragons_server.bots.throne.skills import Skill
from dragons_server.bots.throne.survey import FAR, Survey
from shared.games.throne.commands import MOST_TROOPS, Move
from shared.games.throne.formulas import is_gift, move_cost, recruit_yield
from shared.games.throne.terrain import SETTLEMENTS, Terrain

_WORTH_A_SIEGE = 6


def advance_on(survey: Survey, skill: Skill, goal: int, ways: Sequence[int]) -> Move | None:
    """Attacks once enough stand beside the goal. Until then the hindmost march, so that armies merge."""
    view, spare, wanted = survey.view, survey.spare(), survey.wanted(goal, skill.margin)
    beside = {square: spare[square] for square in view.around(goal) if square in spare}
    if beside:
        best = max(beside, key=beside.__getitem__)
        needed = survey.needed(goal, view.terrain[best])
        wanted = max(wanted, needed)
        if sum(beside.values()) >= needed:
            return Move(best, goal, _with_spare_points(survey, goal, wanted, beside[best]))
        if (
            skill.besieges
            and survey.foes.get(goal, 0) >= _WORTH_A_SIEGE
            and (move := _claim_around(survey, goal, beside))
        ):
            return move
    party = muster(survey, spare, goal, min(wanted, sum(spare.values())))
    for source in sorted(
        (square for square in party if square not in beside), key=lambda square: -ways[square]
    ):
        target = min(view.around(source), key=ways.__getitem__)
        if ways[target] == FAR or is_gift(view, target):
            continue
        troops = _with_spare_points(survey, target, party[source] + survey.foes.get(target, 0), spare[source])
        bare = view.owners[target] != view.seat and not view.troops[target]
        if skill.paves and bare and troops > 2 and view.points < 2 * move_cost(view, target, troops):
            troops = 1
        return Move(source, target, troops)
    return None


def _with_spare_points(survey: Survey, target: int, troops: int, present: int) -> int:
    """More than ``troops`` go along where points lie idle."""
    view = survey.view
    idle = (view.points - view.rules.costs.build) // (3 * move_cost(view, target))
    return min(present, max(troops, idle), MOST_TROOPS)


def defend(survey: Survey) -> Move | None:
    """Reinforces a threatened city from beside it, or wins back the land that feeds a town."""
    view = survey.view
    for square in view.waits:
        threat = survey.threat(square)
        if (
            view.terrain[square] is Terrain.CITY
            and (lacking := threat * 2 // 3 - survey.own.get(square, 0)) > 1
        ):
            near = [
                (survey.steps(each, square), each, count)
                for each, count in survey.spare().items()
                if each != square
            ]
            for steps, source, count in sorted(near):
                for target in view.around(source) if steps <= 3 else ():
                    if view.owners[target] == view.seat and survey.steps(target, square) < steps:
                        return Move(source, target, min(count, lacking, MOST_TROOPS))
        if not threat and survey.own.get(square, 0) > 1 and recruit_yield(view, square) < 2:
            for target in view.around(square):
                bare = view.troops[target] == 0 and view.terrain[target] not in SETTLEMENTS
                if bare and view.is_rival(view.owners[target]):
                    return Move(square, target, 1)
    return None


def _claim_around(survey: Survey, goal: int, beside: dict[int, int]) -> Move | None:
    """Land that the besieger holds gives the garrison no recruits."""
    view = survey.view
    for target in view.around(goal):
        owner = view.owners[target]
        if (
            view.terrain[target] is Terrain.PLAINS
            and not view.troops[target]
            and (owner is None or view.is_rival(owner))
        ):
            for source in beside:
                if target in view.around(source):
                    return Move(source, target, 1)
    return None
