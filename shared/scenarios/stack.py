"""The places that a game keeps for scenarios: in its rules, its views and its events."""

from typing import Protocol

from msgspec import Struct

from shared.scenarios.flagship.events import FlagshipEvent
from shared.scenarios.flagship.sight import FlagshipSight
from shared.scenarios.winter.events import WinterEvent
from shared.scenarios.winter.sight import WinterRules, WinterSight

ScenarioEvent = WinterEvent | FlagshipEvent


class ScenarioRules(Struct, frozen=True):
    winter: WinterRules


class Sights(Struct, frozen=True):
    """Each scenario's part of a view, or None where it is off."""

    winter: WinterSight | None = None
    flagship: FlagshipSight | None = None


class FlagshipSights(Protocol):
    @property
    def flagship(self) -> FlagshipSight | None: ...


class Sighted(Protocol):
    """The view of any game that offers Flagship."""

    @property
    def scenarios(self) -> FlagshipSights: ...


class WinterSighted(Protocol):
    """The view of a game that offers Long Winter too."""

    @property
    def scenarios(self) -> Sights: ...


def flagship_sight(view: Sighted) -> FlagshipSight | None:
    return view.scenarios.flagship


def only_flagships_win(view: Sighted) -> bool:
    """None of the game's own ways does, then."""
    sight = view.scenarios.flagship
    return sight is not None and sight.victory == "only"


def winter_sight(view: WinterSighted) -> WinterSight | None:
    return view.scenarios.winter
