"""The five commodities, as a stock, a price or a change."""

from operator import add, ge, sub
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import astuple

Commodity = Literal["gold", "metals", "wood", "crops", "goods"]
COMMODITIES: tuple[Commodity, ...] = get_args(Commodity)


class Stores(Struct, frozen=True):
    gold: int = 0
    metals: int = 0
    wood: int = 0
    crops: int = 0
    goods: int = 0

    @classmethod
    def of(cls, commodity: Commodity, quantity: int) -> "Stores":
        return cls(**{commodity: quantity})

    @property
    def total(self) -> int:
        return int(sum(astuple(self)))

    def __getitem__(self, commodity: Commodity) -> int:
        return int(getattr(self, commodity))

    def __add__(self, other: "Stores") -> "Stores":
        return Stores(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: "Stores") -> "Stores":
        return Stores(*map(sub, astuple(self), astuple(other)))

    def __mul__(self, times: int) -> "Stores":
        return self if times == 1 else Stores(*[amount * times for amount in astuple(self)])

    def share(self, percent: int) -> "Stores":
        return self if percent == 100 else Stores(*[amount * percent // 100 for amount in astuple(self)])

    def capped(self, most: int) -> "Stores":
        return Stores(*(min(amount, most) for amount in astuple(self)))

    def lacking(self, price: "Stores") -> "Stores":
        """What more it would take to pay ``price``."""
        return Stores(*[amount if amount > 0 else 0 for amount in map(sub, astuple(price), astuple(self))])

    def covers(self, price: "Stores") -> bool:
        return all(map(ge, astuple(self), astuple(price)))
