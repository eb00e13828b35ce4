"""All that the hosting code knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from shared.games.declaration import Declaration, Dropped, Outcome
from shared.games.options import Options

Rules = TypeVar("Rules", bound=Struct)
World = TypeVar("World", bound=Struct)
View = TypeVar("View", bound=Struct)
Plan = TypeVar("Plan", bound=Struct)


@dataclass(frozen=True, kw_only=True)
class TurnGame(Generic[Rules, World, View, Plan]):
    """A game of plans, a barrier and one resolution for all.

    Worlds, views, plans and events are Structs that survive JSON and MessagePack. A world holds its own
    rules, options and dice. A view shares nothing mutable with the world that it was built from.
    """

    declaration: Declaration
    state_version: int
    """Rises whenever a stored world, plan or event needs an upgrade to be read."""
    world_type: type[World]
    plan_type: type[Plan]

    load_rules: Callable[[Path | None], Rules]
    """Reads a rule file, or the shipped one for None. Raises Mistake."""
    setup: Callable[[Rules, Options, Sequence[int], bytes], World]
    """Turn 1, from checked options, each seat's team and the secret seed."""
    view: Callable[[World, int], View]
    events: Callable[[World, int], Sequence[Struct]]
    """What a seat was told as this turn began."""
    watchers_view: Callable[[World, bool], View]
    """For one who has no seat: what is public, or with True everything."""
    public_events: Callable[[World], Sequence[Struct]]
    """What everyone was told as this turn began."""
    standing_plan: Callable[[View], Plan]
    """The plan of a seat that sends nothing this turn."""
    check_plan: Callable[[View, Plan, Mapping[str, Any]], tuple[Plan, list[Dropped]]]
    """Lays an upload (plain JSON data, trusted in no way) over the stored plan, less its bad orders."""
    advance: Callable[[World, Sequence[Plan]], None]
    """Resolves one turn in place, from one checked plan for each seat."""
    is_out: Callable[[World, int], bool]
    outcome: Callable[[World], Outcome | None]
    figures: Callable[[World, int], dict[str, int]]
    """What the charts after the game show of a seat. Every turn and seat has the same names."""


AnyTurnGame = TurnGame[Any, Any, Any, Any]
