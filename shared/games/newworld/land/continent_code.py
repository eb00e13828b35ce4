"""The code that rebuilds a continent: a map code, land seeds and water seeds, as in ``K7M2QX-64x48-12-6``."""

import re
from typing import Annotated, Self

from msgspec import Meta, Struct

from shared.grid.map_code import NOT_A_CODE, MapCode
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

SHORTEST_SIDE, LONGEST_SIDE = 32, 255
MOST_SEEDS = 40
USUAL_LAND_SEEDS, USUAL_WATER_SEEDS = 12, 6
_FORM = re.compile(r"(.+)-([0-9]{1,2})-([0-9]{1,2})")


class ContinentCode(Struct, frozen=True):
    map: MapCode
    land_seeds: Annotated[int, Meta(ge=1, le=MOST_SEEDS)] = USUAL_LAND_SEEDS
    water_seeds: Annotated[int, Meta(ge=0, le=MOST_SEEDS)] = USUAL_WATER_SEEDS

    @classmethod
    def parsed(cls, text: str) -> Self:
        malformed = Mistake(NOT_A_CODE.format(text, "K7M2QX-64x48-12-6"))
        match = _FORM.fullmatch("".join(text.split()))
        if not match:
            raise malformed
        try:
            code = cls(MapCode.parsed(match[1]), int(match[2]), int(match[3]))
        except Mistake:
            raise malformed from None
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (code.map.width, code.map.height)):
            line = QT_TRANSLATE_NOOP("Refusals", "the sides in map code “{0}” must be from {1} to {2}")
            raise Mistake(line.format(code, SHORTEST_SIDE, LONGEST_SIDE))
        if not 1 <= code.land_seeds <= MOST_SEEDS or code.water_seeds > MOST_SEEDS:
            line = QT_TRANSLATE_NOOP(
                "Refusals", "map code “{0}” needs a land seed, and at most {1} seeds of each kind"
            )
            raise Mistake(line.format(code, MOST_SEEDS))
        return code

    def __str__(self) -> str:
        return f"{self.map}-{self.land_seeds}-{self.water_seeds}"
