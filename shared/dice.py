"""Seeded dice whose whole state is two stored fields.

Each roll is a keyed hash of a counter, so results agree on every platform, and the rolls that a player
sees tell nothing about the key or about any other roll.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")


@lru_cache(maxsize=64)
def _keyed(key: bytes) -> blake2b:
    return blake2b(key=key, digest_size=8)


class Dice(Struct):
    key: bytes
    rolled: int = 0

    @classmethod
    def seeded(cls, *seed: bytes | int | str) -> Self:
        """Dice that depend on every part of ``seed``; a label among them gives an independent stream."""
        return cls(blake2b(repr(seed).encode(), digest_size=16).digest())

    def below(self, limit: int) -> int:
        """A number from 0 to ``limit - 1``."""
        self.rolled += 1
        if limit == 1:
            return 0
        roll = _keyed(self.key).copy()
        roll.update(self.rolled.to_bytes(8))
        return int.from_bytes(roll.digest()) % limit

    def skip(self, rolls: int) -> None:
        """For rolls whose results cannot matter."""
        self.rolled += rolls

    def between(self, low: int, high: int) -> int:
        """A number from ``low`` to ``high``, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        if 0 < percent < 100:
            return self.below(100) < percent
        self.rolled += 1
        return percent > 0

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
