"""The table of victory points. Every line is rounded down by itself.

A percentage is of activity points, so no ability feeds another, save the Spy, who reads public totals.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.glory.charter import ACTIVITIES, Ability, Activity, Charter
from shared.games.newworld.glory.rules import AbilityRules
from shared.games.newworld.units.unit import Unit

CAN_BE_LOST: tuple[Ability, ...] = (
    "miser", "builder", "pacifist", "ally", "revolutionary", "missionary", "diplomat",
    "spy", "colonist", "gambler",
)  # fmt: skip
"""The abilities whose points can fall."""


class Points(Struct, frozen=True):
    """The four activities are given with their bonuses."""

    colonies: int = 0
    exploration: int = 0
    combat: int = 0
    diplomacy: int = 0
    abilities: dict[Ability, int] = {}

    def of(self, activity: Activity) -> int:
        points: int = getattr(self, activity)
        return points

    @property
    def activity(self) -> int:
        return self.colonies + self.exploration + self.diplomacy + self.combat

    @property
    def total(self) -> int:
        return self.activity + sum(self.abilities.values())

    @property
    def public(self) -> int:
        """The total that rivals see."""
        return self.total - self.abilities.get("trickster", 0)


class Reckoning(Struct, frozen=True):
    """A nation and its points, as all are told them once the game is over."""

    charter: Charter
    points: Points


class Tally(Struct, frozen=True, kw_only=True):
    """All that one nation's points follow from."""

    charter: Charter
    earned: dict[Activity, int]
    """Before bonuses."""
    is_out: bool
    gold: int
    building_levels: int
    church_levels: int
    tribes_converted: int
    levels_taken: int
    leader_levels_beaten: int
    peaceful_levels: int
    """Colony levels less military levels, summed over the turns."""
    allies: tuple[int, ...]
    standings: tuple[int, ...]
    """Its level with each rival, where neutral is 0."""
    independent: bool
    loyal: bool
    traded: int
    plundered: int
    banked: int
    """Its activity points, summed over the turns."""
    bank_lost: bool


def with_bonus(charter: Charter, activity: Activity, earned: int) -> int:
    return earned * (100 + charter.bonus(activity)) // 100


def peaceful_levels(rules: AbilityRules, colonies: Iterable[Colony], units: Iterable[Unit]) -> int:
    """Of one nation, for one turn."""
    military = sum(unit.level for unit in units if unit.kind in rules.pacifist_military)
    return sum(colony.level for colony in colonies) - military


def activity_points(charter: Charter, earned: dict[Activity, int]) -> Points:
    raised = {each: with_bonus(charter, each, earned[each]) for each in ACTIVITIES}
    return Points(raised["colonies"], raised["exploration"], raised["combat"], raised["diplomacy"])


def reckon(rules: AbilityRules, tallies: Sequence[Tally]) -> list[Points]:
    """Every seat's points."""
    points = [activity_points(each.charter, each.earned) for each in tallies]
    activity = [each.activity for each in points]
    for seat, tally in enumerate(tallies):
        table = _table(rules, tally, activity[seat], [activity[ally] for ally in tally.allies])
        points[seat] = replace(points[seat], abilities={key: table[key] for key in tally.charter.abilities})
    for seat, spied in _spied(rules, tallies, points).items():
        points[seat].abilities["spy"] = spied
    for own, tally in zip(points, tallies, strict=True):
        if tally.bank_lost and "gambler" in own.abilities:
            own.abilities["gambler"] *= -1
    return points


def _table(rules: AbilityRules, tally: Tally, activity: int, allies: list[int]) -> dict[Ability, int]:
    return {
        "miser": tally.gold // rules.miser_gold,
        "builder": tally.building_levels * rules.builder_level,
        "conqueror": tally.levels_taken * rules.conqueror_level,
        "pacifist": tally.peaceful_levels * rules.pacifist_level,
        "ally": sum(theirs * rules.ally_percent // 100 for theirs in allies),
        "revolutionary": activity * rules.revolutionary_percent // 100 if tally.independent else 0,
        "trader": tally.traded * rules.trader_unit,
        "missionary": tally.church_levels * rules.missionary_level
        + tally.tribes_converted * rules.missionary_tribe,
        "trickster": activity * rules.trickster_percent // 100,
        "diplomat": sum(
            level * (rules.diplomat_above if level > 0 else rules.diplomat_below) for level in tally.standings
        ),
        "pirate": tally.plundered // rules.pirate_plunder,
        "general": tally.leader_levels_beaten * rules.general_level,
        "spy": 0,
        "colonist": activity * rules.colonist_percent // 100 if tally.loyal else 0,
        "gambler": tally.banked * rules.gambler_percent // 100,
    }


def _spied(rules: AbilityRules, tallies: Sequence[Tally], before: Sequence[Points]) -> dict[int, int]:
    """All who share the best public total lead. A nation that is out neither leads nor spies."""
    playing = [seat for seat, tally in enumerate(tallies) if not tally.is_out]
    best = max((before[seat].public for seat in playing), default=0)
    spies = [seat for seat in playing if "spy" in before[seat].abilities]
    if leading := [seat for seat in spies if before[seat].public == best]:
        return {seat: before[seat].activity * rules.spy_percent // 100 for seat in leading}
    return dict.fromkeys(spies, max(0, best) * rules.spy_percent // 100)
