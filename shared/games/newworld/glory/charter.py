"""What sets one nation apart: its bonus for each activity, and its abilities."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Activity = Literal["colonies", "exploration", "diplomacy", "combat"]
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)

Ability = Literal[
    "miser", "builder", "conqueror", "pacifist", "ally", "revolutionary", "trader", "missionary",
    "trickster", "diplomat", "pirate", "general", "spy", "colonist", "gambler",
]  # fmt: skip
ABILITIES: tuple[Ability, ...] = get_args(Ability)

Bonus = Annotated[int, Meta(ge=0, le=500)]


class Charter(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=16)] = ""
    """Empty for a nation that its player built."""
    bonuses: dict[Activity, Bonus] = {}
    """In percent."""
    abilities: tuple[Ability, ...] = ()

    def bonus(self, activity: Activity) -> int:
        return self.bonuses.get(activity, 0)
