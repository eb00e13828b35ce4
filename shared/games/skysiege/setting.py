"""What never changes during a game."""

from typing import Literal

from msgspec import Struct

from shared.games.skysiege.rules import Rules
from shared.games.skysiege.sky_map import SkyMap


class Terms(Struct, frozen=True):
    """The host's options, under their keys."""

    victory: Literal["all", "home"]
    tough_home: bool
    wait_seconds: int
    gold_while_waiting: bool
    gold_curve: bool
    unlocking: bool
    team_purse: bool
    towers_consume: bool
    minute_limit: int


class Setting(Struct, frozen=True):
    rules: Rules
    sky: SkyMap
    terms: Terms
