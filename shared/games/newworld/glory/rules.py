"""The rule file's tables of abilities, prices and ready-made nations."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from shared.games.newworld.bounds import Count, Kind, Percent, Positive
from shared.games.newworld.glory.charter import Ability, Activity, Bonus, Charter
from shared.rule_file import Fault

MOST_NATIONS = 24


class AbilityRules(Struct, frozen=True, kw_only=True):
    miser_gold: Positive
    builder_level: Count
    conqueror_level: Count
    pacifist_level: Count
    pacifist_military: tuple[Kind, ...]
    ally_percent: Percent
    revolutionary_percent: Percent
    trader_unit: Count
    missionary_level: Count
    missionary_tribe: Count
    trickster_percent: Percent
    diplomat_above: Count
    diplomat_below: Count
    pirate_plunder: Positive
    general_level: Count
    spy_percent: Percent
    colonist_percent: Percent
    gambler_percent: Percent


class CustomRules(Struct, frozen=True, kw_only=True):
    budget: Annotated[int, Meta(ge=0, le=999)]
    most_abilities: Annotated[int, Meta(ge=0, le=4)]
    bonus_step: Annotated[int, Meta(ge=1, le=100)]
    most_bonus: Bonus
    bonus_prices: dict[Activity, Percent]
    ability_prices: dict[Ability, Percent]


class GloryRules(Struct, frozen=True, kw_only=True):
    abilities: AbilityRules
    custom: CustomRules
    nations: Annotated[dict[str, Charter], Meta(max_length=MOST_NATIONS)]


def glory_faults(rules: GloryRules) -> Iterator[Fault]:
    for key, nation in rules.nations.items():
        if not re.fullmatch("[a-z]{1,16}", key) or key == "custom":
            yield f"glory.nations.{key}", "expected a key of 1 to 16 letters from a to z, other than custom"
        if not (nation.name.strip() and nation.name.isprintable()):
            yield f"glory.nations.{key}.name", "expected a name"
        if len(set(nation.abilities)) < len(nation.abilities) or len(nation.abilities) > 4:
            yield f"glory.nations.{key}.abilities", "expected at most four, and none twice"
    if all("gambler" in nation.abilities for nation in rules.nations.values()):
        yield "glory.nations", "expected one without the gambler, which not every game allows"
