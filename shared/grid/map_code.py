"""The short code that rebuilds a map: its seed and its size, as in ``K7M2QX-32x24``."""

import re
from typing import Self

from msgspec import Struct

from shared.dice import Dice
from shared.grid.size import Side
from shared.mistake import Mistake
from shared.translatable import QT_TRANSLATE_NOOP

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SEED_LENGTH = 6
NOT_A_CODE = QT_TRANSLATE_NOOP("Refusals", "“{0}” is not a map code; one looks like “{1}”")
# The letters that are left out look like digits, and are read as those.
_LOOKALIKES = str.maketrans("ILO", "110")
_FORM = re.compile(rf"([{LETTERS}]{{{SEED_LENGTH}}})-([0-9]{{2,3}})[X×]([0-9]{{2,3}})")


class MapCode(Struct, frozen=True):
    seed: str
    width: Side
    height: Side

    @classmethod
    def parsed(cls, text: str) -> Self:
        match = _FORM.fullmatch("".join(text.split()).upper().translate(_LOOKALIKES))
        if not match:
            raise Mistake(NOT_A_CODE.format(text, "K7M2QX-32x24"))
        return cls(match[1], int(match[2]), int(match[3]))

    @classmethod
    def drawn(cls, secret: bytes, width: int, height: int) -> Self:
        dice = Dice.seeded(secret, "map")
        return cls("".join(dice.pick(LETTERS) for _ in range(SEED_LENGTH)), width, height)

    def __str__(self) -> str:
        return f"{self.seed}-{self.width}x{self.height}"
