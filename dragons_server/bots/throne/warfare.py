"""A bot's next move. It may be one that the points do not yet allow, and then the bot saves for it."""

from collections.abc import Sequence

from dragons_server.bots.throne.skills import Skill
from dragons_server.bots.throne.survey import FAR, Survey
from shared.games.throne.commands import MOST_TROOPS, Move
from shared.games.throne.formulas import is_gift, recruit_yield
from shared.games.throne.terrain import Terrain

_WORTH_A_SIEGE = 6


def advance_on(survey: Survey, skill: Skill, goal: int, ways: Sequence[int]) -> Move | None:
    """Gathers enough troops beside the goal, and then attacks."""
    view, spare = survey.view, survey.spare()
    beside = {square: spare[square] for square in view.around(goal) if square in spare}
    lacking = survey.needed(goal, skill.margin) - sum(beside.values())
    if beside:
        best = max(
            beside, key=lambda square: (view.rules.terrain.of(view.terrain[square]).attack, beside[square])
        )
        enough = sum(beside.values()) >= survey.needed(goal, skill.margin - 20, view.terrain[best])
        if enough:
            return Move(best, goal, min(beside[best], survey.needed(goal, 2 * skill.margin), MOST_TROOPS))
        if (
            skill.besieges
            and survey.foes.get(goal, 0) >= _WORTH_A_SIEGE
            and (move := _claim_around(survey, goal, beside))
        ):
            return move
    for source in sorted(spare.keys() - beside.keys(), key=lambda square: (ways[square], square)):
        target = min(view.around(source), key=ways.__getitem__)
        if ways[target] == FAR or is_gift(view, target):
            continue
        troops = min(spare[source], max(1, lacking) + survey.foes.get(target, 0), MOST_TROOPS)
        bare = view.owners[target] != view.seat and not view.troops[target]
        if skill.paves and bare and troops > 2:
            troops = 1
        return Move(source, target, troops)
    return None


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
                if view.is_rival(view.owners[target]) and view.troops[target] == 0:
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
