"""Which town or city a bot sets out for."""

from dragons_server.bots.throne.skills import Skill
from dragons_server.bots.throne.survey import Survey
from shared.games.throne.terrain import SETTLEMENTS, Terrain


def choose_goal(survey: Survey, skill: Skill, present: int | None) -> int | None:
    """The best worth for the points that it would take. It sticks to ``present`` unless another is far better."""
    view, spare = survey.view, survey.spare()
    best, best_worth = None, 0
    for square, ground in enumerate(view.terrain):
        if ground not in SETTLEMENTS:
            continue
        owner = view.owners[square]
        if owner is not None and not (view.is_rival(owner) and view.tick >= skill.peace):
            continue
        if (price := _price(survey, spare, square, survey.needed(square, skill.margin))) is None:
            continue
        worth = 2 if ground is Terrain.TOWN else 4
        if owner is not None and ground is Terrain.CITY and view.players[owner].cities == 1:
            worth = 8
        worth = worth * (150_000 if square == present else 100_000) // price
        if worth > best_worth:
            best, best_worth = square, worth
    return best


def _price(survey: Survey, spare: dict[int, int], goal: int, troops: int) -> int | None:
    """The points that bring this many there, or None if there are not so many."""
    costs, price = survey.view.rules.costs, 0
    for steps, count in sorted((survey.steps(square, goal), count) for square, count in spare.items()):
        sent = min(count, troops)
        price += sent * (costs.own_land * (steps - 1) + costs.other_land) + steps
        troops -= sent
        if not troops:
            return price
    return None
