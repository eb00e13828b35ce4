"""The army that the mother country sends against a nation that has declared independence."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shared.games.newworld.battle.record import Army, Fighter
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.diplomacy.rules import CrownRules
from shared.grid.geometry import Area

Stage = Literal["mustering", "at_sea", "ashore"]


class RoyalArmy(Struct, frozen=True):
    """As it is seen. The rebel always knows of it, and others while it is in their sight."""

    id: int
    against: int
    stage: Stage
    area: Area | None
    """None while it musters."""
    army: Army
    goal: Area | None = None
    """The colony that it makes for. This and the rest are told to the rebel alone."""
    due: int | None = None
    """The turn in which it sails, while it musters, and after that the turn of its next assault."""
    assaults_left: int | None = None


class LandedArmy(Struct, frozen=True):
    """As a target, which it is only ashore, and only for the nation that it is sent against."""

    id: int
    area: Area
    army: Army


def landed(armies: Iterable[RoyalArmy], seat: int | None) -> list[LandedArmy]:
    """Attacked, it stands its ground, as it has the sea at its back."""
    return [
        LandedArmy(each.id, each.area, replace(each.army, at_home=True))
        for each in armies
        if each.against == seat and each.stage == "ashore" and each.area
    ]


def greatest(colonies: Iterable[Colony]) -> Colony | None:
    """The one that the army makes for."""
    return max(colonies, key=lambda each: (each.level, each.people), default=None)


def army_against(people: int, rules: CrownRules) -> Army:
    """For a nation of so many people on the day that it declares."""
    count = min(rules.most_soldiers, rules.soldiers + people // rules.people_a_soldier)
    arms = sorted(islice(cycle(rules.arms), count), key=("infantry", "cavalry", "artillery").index)
    return Army(tuple(Fighter(arm, rules.level) for arm in arms), rules.leader, crown=True)
