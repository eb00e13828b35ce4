"""The next dragon, and the roost where it appears."""

from dragons_server.bots.skysiege.skills import Skill
from dragons_server.bots.skysiege.survey import Survey, place_of
from shared.dice import Dice
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import Choose
from shared.games.skysiege.formulas import price
from shared.games.skysiege.names import BREEDS

_PATIENCE = 2
"""The seconds that it will wait for gold."""
_CHEAP = 0.3
"""Of a purse."""


def choose_dragon(survey: Survey, skill: Skill, dice: Dice) -> Choose:
    """A breed that it can pay for, at the roost that is nearest to an enemy."""
    own = survey.own
    prices = {breed: price(survey.setting, breed, own.unlocked) for breed in BREEDS}
    ranked = sorted(BREEDS, key=lambda breed: prices[breed])
    means = (own.gold + own.growth * (own.wait * TICK + _PATIENCE)) / survey.sharers
    if len(survey.standing("mine")) < skill.thrift:
        means = min(means, survey.rules.gold.purse * _CHEAP)
    affordable = [breed for breed in ranked if prices[breed] <= means] or ranked[:1]
    roost = min(
        (work.site for work in survey.standing("roost")),
        key=lambda site: min((abs(place_of(foe) - survey.places[site]) for foe in survey.foes), default=0),
        default=None,
    )
    return Choose(dice.pick(affordable[-skill.choices :]), roost)
