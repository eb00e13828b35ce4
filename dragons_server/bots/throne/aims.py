"""Which town or city a bot sets out for, and with which troops."""

from dragons_server.bots.throne.skills import Skill
from dragons_server.bots.throne.survey import Survey
from shared.games.throne.formulas import income
from shared.games.throne.terrain import SETTLEMENTS, Terrain

_SPITE = 4
"""How much it prefers a rival with few cities left."""


def choose_goal(survey: Survey, skill: Skill, present: int | None) -> int | None:
    """The most worth for the time. It sticks to ``present`` unless another is far better."""
    view, spare = survey.view, survey.spare()
    best, best_worth = None, 0
    spared = survey.first_towns() if view.tick < skill.truce else set()
    for square, ground in enumerate(view.terrain):
        if ground not in SETTLEMENTS or square in spared:
            continue
        owner = view.owners[square]
        if owner is not None and not (view.is_rival(owner) and view.tick >= skill.truce):
            continue
        party = muster(survey, spare, square, survey.wanted(square, skill.margin))
        if not party and square == present:
            party = muster(survey, spare, square, survey.needed(square))
        if not party:
            continue
        worth = 600 if ground is Terrain.TOWN else 1200
        if owner is not None:
            worth += worth * _SPITE // max(1, view.players[owner].cities)
        worth = worth * (2000 if square == present else 1000) // _ticks(survey, skill, party, square)
        if worth > best_worth:
            best, best_worth = square, worth
    return best


def muster(survey: Survey, spare: dict[int, int], goal: int, troops: int) -> dict[int, int]:
    """Where to take this many from, near and large armies first. Empty if there are not so many."""

    def bother(square: int) -> int:
        return (survey.steps(square, goal) - 1) * (100 + 600 // min(spare[square], wanted))

    party, wanted = {}, troops
    for square in sorted(spare, key=bother) if sum(spare.values()) >= troops else ():
        party[square] = min(spare[square], troops)
        troops -= party[square]
        if not troops:
            break
    return party


def _ticks(survey: Survey, skill: Skill, party: dict[int, int], goal: int) -> int:
    """Roughly how long it takes to give the commands and to earn their points."""
    view, costs = survey.view, survey.view.rules.costs
    assert view.seat is not None
    steps = {square: survey.steps(square, goal) for square in party}
    points = sum(
        count * (costs.own_land * (steps[square] - 1) + costs.other_land) for square, count in party.items()
    )
    earning = max(0, points - view.points // 2) // income(view.rules, view.players[view.seat].cities)
    return 3 + earning + skill.rest * sum(steps.values())
