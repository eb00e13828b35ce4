"""The schema of Broken Throne's rule file. ``resources/rules/throne.toml`` explains each number."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.throne.terrain import Terrain

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Bonus = Annotated[int, Meta(ge=-50, le=50)]


class Ground(Struct, frozen=True):
    attack: Bonus
    defence: Bonus
    population: Annotated[int, Meta(ge=0, le=100)]


class TerrainRules(Struct, frozen=True):
    plains: Ground
    town: Ground
    city: Ground
    forest: Ground
    mountain: Ground
    swamp: Ground
    crag: Ground

    def of(self, terrain: Terrain) -> Ground:
        ground: Ground = getattr(self, terrain)
        return ground


class TickRules(Struct, frozen=True):
    milliseconds: Annotated[int, Meta(ge=200, le=60_000)]
    points: Count
    points_a_city: Count


class StartRules(Struct, frozen=True):
    points: Count
    troops: Count


class CostRules(Struct, frozen=True):
    own_land: Positive
    other_land: Positive
    build: Count
    destroy: Count


class RecruitingRules(Struct, frozen=True):
    wait: Positive
    people_a_troop: Positive


class BattleRules(Struct, frozen=True):
    chance: Percent


class HazardRules(Struct, frozen=True):
    mountain_chance: Percent
    mountain_share: Annotated[int, Meta(ge=1, le=100)]
    swamp_chance: Percent


class BoardRules(Struct, frozen=True):
    forest: Percent
    mountain: Percent
    swamp: Percent
    crag: Annotated[int, Meta(ge=0, le=20)]
    squares_a_town: Positive
    ruins: Literal["plains", "forest", "mountain", "swamp"]


class ScoreRules(Struct, frozen=True):
    city: Count
    town: Count
    square: Count


class Rules(Struct, frozen=True):
    tick: TickRules
    start: StartRules
    costs: CostRules
    recruiting: RecruitingRules
    battle: BattleRules
    terrain: TerrainRules
    hazards: HazardRules
    board: BoardRules
    score: ScoreRules
