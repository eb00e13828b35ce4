"""The schema of the rule file's ``colonies`` table. ``resources/rules/newworld.toml`` explains each number."""

from typing import Annotated

from msgspec import Meta, Struct


class ColonyRules(Struct, frozen=True):
    most_level: Annotated[int, Meta(ge=1, le=9)] = 4
