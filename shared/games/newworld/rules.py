"""The schema of New World's rule file. ``resources/rules/newworld.toml`` explains each number."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shared.games.newworld.battle.rules import BattleRules
from shared.games.newworld.bounds import Count, Kind, Positive
from shared.games.newworld.colonies.rules import ColonyRules
from shared.games.newworld.diplomacy.rules import DiplomacyRules
from shared.games.newworld.glory.rules import GloryRules
from shared.games.newworld.land.landmarks import LandmarkRules
from shared.games.newworld.land.terrain import TerrainRules
from shared.games.newworld.trade.rules import TradeRules
from shared.games.newworld.tribes.rules import TribeRules
from shared.games.newworld.units.unit import Unit, UnitRules

Movement = Literal["hard", "normal", "easy"]
Resources = Literal["scarce", "normal", "abundant"]
Temper = Literal["friendly", "mixed", "hostile"]


class Terms(Struct, frozen=True, kw_only=True):
    """The host's options that the rules read."""

    last_turn: int
    winning_score: int
    tribes: int
    tribe_temper: Temper
    land_seeds: int
    water_seeds: int
    resources: Resources
    movement: Movement
    steps: bool = True
    """Whether units may step for good while the turn is planned."""
    battle_seconds: int = 0
    """Each player's time for a turn's battles by hand. With 0 there are none."""


class StartRules(Struct, frozen=True):
    aboard: Annotated[tuple[Kind, ...], Meta(max_length=50)]


class PointRules(Struct, frozen=True):
    centre_level: Count
    squares_a_point: Positive
    level_destroyed: Count
    standing_above: Count
    standing_below: Count


class Rules(Struct, frozen=True, kw_only=True):
    start: StartRules
    most_units: Annotated[int, Meta(ge=1, le=500)]
    movement: dict[Movement, Annotated[int, Meta(ge=10, le=300)]]
    units: dict[Kind, UnitRules]
    points: PointRules
    terrain: TerrainRules
    landmarks: LandmarkRules
    colonies: ColonyRules
    battle: BattleRules
    tribes: TribeRules
    trade: TradeRules
    diplomacy: DiplomacyRules
    glory: GloryRules


def allowance(rules: Rules, terms: Terms, unit: Unit) -> int:
    """The whole length of its movement bar."""
    kind = rules.units[unit.kind]
    return max(
        1, (kind.moves + kind.moves_a_level * (unit.level - 1)) * rules.movement[terms.movement] // 100
    )


def room(rules: Rules, unit: Unit) -> int:
    """How many it can hold, counting those that they hold."""
    kind = rules.units[unit.kind]
    return kind.room + kind.room_a_level * (unit.level - 1)
