"""The schema of the rule file's ``colonies`` table, where each number is explained."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.newworld.bounds import MOST_LEVEL, Count, Kind, Percent, Positive
from shared.games.newworld.colonies.colony import BUILDING_KINDS, BuildingKind
from shared.games.newworld.colonies.stores import COMMODITIES, Commodity, Stores
from shared.games.newworld.units.unit import KINDS
from shared.rule_file import Fault

_Ground = Literal["grass", "forest", "jungle", "mountain", "desert", "frozen", "river", "lake", "ocean"]


class LevelRules(Struct, frozen=True):
    people: Count
    reach: Annotated[int, Meta(ge=1, le=5)]
    jobs: Positive


class BuildingRules(Struct, frozen=True):
    cost: Stores
    size: Annotated[int, Meta(ge=1, le=2)] = 1
    workers: Count = 0
    room: Count = 0
    berths: Count = 0
    cheer: Percent = 0
    immigrants: Count = 0
    makes: Stores = Stores()
    uses: Stores = Stores()
    gathers: Commodity | None = None
    on: dict[_Ground, Count] = {}
    beside: dict[_Ground, Count] = {}
    by_river: Count = 0


class RecruitRules(Struct, frozen=True):
    at: BuildingKind
    cost: Stores
    people: Count


class ColonyRules(Struct, frozen=True):
    most_colonies: Annotated[int, Meta(ge=1, le=50)]
    flat_land: Annotated[int, Meta(ge=1, le=21)]
    shore: Annotated[int, Meta(ge=1, le=8)]
    first_stores: Stores
    most_stores: Annotated[int, Meta(ge=1, le=10_000_000)]
    least_people: Positive
    fed_by_a_crop: Positive
    taxed_for_a_gold: Positive
    growth: Percent
    famine: Percent
    contentment: Annotated[int, Meta(ge=1, le=100)]
    crowding: Positive
    hunger: Percent
    mood_swing: Percent
    goods_from_level: Positive
    goods_a_level: Count
    salvage: Percent
    prospecting: Stores
    conquered_contentment: Percent
    conquered_people: Percent
    plenty: dict[Literal["scarce", "normal", "abundant"], Annotated[int, Meta(ge=10, le=1000)]]
    levels: Annotated[tuple[LevelRules, ...], Meta(min_length=1, max_length=MOST_LEVEL)]
    buildings: dict[BuildingKind, BuildingRules]
    recruits: dict[Kind, RecruitRules]

    def at_level(self, level: int) -> LevelRules:
        return self.levels[level - 1]

    @property
    def widest_reach(self) -> int:
        return self.levels[-1].reach


def colony_faults(rules: ColonyRules) -> Iterator[Fault]:
    """What the schema alone cannot check."""
    reaches = [level.reach for level in rules.levels]
    if reaches != sorted(reaches):
        yield "colonies.levels", f"expected the smallest reach first, not {reaches}"
    if rules.buildings["centre"].size != 1:
        yield "colonies.buildings.centre.size", "expected 1"
    if rules.recruits["settler"].people < rules.least_people:
        yield "colonies.recruits.settler.people", f"expected at least least_people ({rules.least_people})"
    if rules.recruits["ship"].at != "dock":
        yield "colonies.recruits.ship.at", "expected dock, as a ship must be launched on the ocean"
    amounts = {"first_stores": rules.first_stores, "prospecting": rules.prospecting}
    for kind in BUILDING_KINDS:
        for field in ("cost", "makes", "uses"):
            amounts[f"buildings.{kind}.{field}"] = getattr(rules.buildings[kind], field)
    for unit in KINDS:
        amounts[f"recruits.{unit}.cost"] = rules.recruits[unit].cost
        if unit != "ship" and rules.recruits[unit].at == "dock":
            yield f"colonies.recruits.{unit}.at", "expected a building on land"
    for key, stores in amounts.items():
        for commodity in COMMODITIES:
            if not 0 <= stores[commodity] <= 100_000:
                yield f"colonies.{key}.{commodity}", f"expected 0 to 100000, not {stores[commodity]}"
