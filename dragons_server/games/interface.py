"""All that the hosting code knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from dragons_server.games.hand_move import HandMove
from dragons_server.games.upgrades import Upgrade
from shared.games.declaration import Declaration
from shared.games.options import Options
from shared.games.outcome import Outcome
from shared.games.rejections import Dropped

Rules = TypeVar("Rules", bound=Struct)
World = TypeVar("World", bound=Struct)
View = TypeVar("View", bound=Struct)
Shown = TypeVar("Shown", bound=Struct, covariant=True)
Plan = TypeVar("Plan", bound=Struct)
Command = TypeVar("Command", bound=Struct)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Rules, World, View]):
    """What both kinds of game have.

    Worlds, views, orders and events are Structs that survive JSON and MessagePack. A world holds its own
    rules, options and dice. A view shares nothing mutable with the world that it was built from.
    """

    declaration: Declaration
    state_version: int
    """Rises whenever a stored world, plan, event or bot needs an upgrade to be read."""
    upgrades: Mapping[int, Upgrade] = field(default_factory=dict)
    """By the ``state_version`` that each starts from."""
    world_type: type[World]

    load_rules: Callable[[Path | None], Rules]
    """Reads a rule file, or the shipped one for None. Raises Mistake."""
    setup: Callable[[Rules, Options, Sequence[int], bytes], World]
    """Turn or tick 1, from checked options, each seat's team and the secret seed."""
    view: Callable[[World, int], View]
    watchers_view: Callable[[World, bool], View]
    """For one who has no seat: what is public, or with True everything."""
    is_out: Callable[[World, int], bool]
    outcome: Callable[[World], Outcome | None]
    figures: Callable[[World, int], dict[str, int]]
    """What the charts after the game show of a seat. Every turn and seat has the same names.

    A live game's include ``tick``, which dates a stored frame.
    """
    host_log: Callable[[World], Sequence[str]] | None = None
    """The lines that this turn adds to the host's log, which holds secrets and is only for the operator."""

    def seats_in(self, world: World, listed: int) -> int:
        """How many of a record's ``listed`` seats a world has. It may be from before some joined."""
        return listed


@dataclass(frozen=True, kw_only=True)
class Steps(Generic[World, View, Plan]):
    """Orders that answer while the turn is still planned. ``check_plan`` must never let one be taken back."""

    count: Callable[[Plan], int]
    findings: Callable[[World, int, View, Plan], Struct]
    """What a seat's steps show that this view lacks. It changes nothing, and tells of no rival."""
    informed: Callable[[View, Any], View]
    """A new view, with some findings added."""


class Engagement(Protocol):
    """One battle by hand, at a player's choice or at its end. It is used on the reactor."""

    id: int
    """It tells nothing of other battles, or of the dice."""
    seats: tuple[int, ...]
    """Those who began it by hand, and are shown it."""
    hands: tuple[int, ...]
    """Those of them for whom the computer has not taken over."""

    @property
    def mover(self) -> int | None:
        """One of ``hands``, or None once it is over."""

    @property
    def step(self) -> int:
        """Rises with every move."""

    def view(self) -> Struct: ...

    def after(self, move: HandMove) -> "Engagement":
        """A new one, with the computer's answer. Raises Mistake."""


@dataclass(frozen=True, kw_only=True)
class HandBattles(Generic[World, Plan]):
    """Battles that players may fight in the middle of a resolution, given the option ``battle_seconds``."""

    move_type: Any
    """A tagged union of Structs, with which a player's move is decoded."""
    advance: Callable[[World, Sequence[Plan], Sequence[int], Sequence[HandMove]], Engagement | None]
    """As the game's own, given the seats that can fight by hand and all their moves so far.

    If the moves run out it gives the battle that waits, and the world must be thrown away.
    """


@dataclass(frozen=True, kw_only=True)
class TurnGame(Game[Rules, World, View], Generic[Rules, World, View, Plan]):
    """A game of plans, a barrier and one resolution for all."""

    plan_type: type[Plan]

    events: Callable[[World, int], Sequence[Struct]]
    """What a seat was told as this turn began."""
    public_events: Callable[[World], Sequence[Struct]]
    """What everyone was told as this turn began."""
    standing_plan: Callable[[View], Plan]
    """The plan of a seat that sends nothing this turn."""
    check_plan: Callable[[View, Plan, Mapping[str, Any]], tuple[Plan, list[Dropped]]]
    """Lays an upload (plain JSON data, trusted in no way) over the stored plan, less its bad orders."""
    advance: Callable[[World, Sequence[Plan]], None]
    """Resolves one turn in place, from one checked plan for each seat."""
    steps: Steps[World, View, Plan] | None = None
    battles: HandBattles[World, Plan] | None = None


@dataclass(frozen=True, kw_only=True)
class Latecomers(Generic[World]):
    """How a game with ``sides`` gains seats while it runs."""

    seats: Callable[[World], int]
    enlist: Callable[[World, int], Sequence[Struct]]
    """Adds the next seat, on a side, in place."""
    relieve: Callable[[World, int], Sequence[Struct]]
    """A player has taken a bot's seat. In place."""


class Outlook(Protocol[Shown]):
    """The views of one world, for as long as it does not change."""

    def view(self, seat: int) -> Shown: ...

    def watchers_view(self, sees_all: bool) -> Shown: ...


@dataclass(frozen=True, kw_only=True)
class Stream(Generic[World, View]):
    """For many ticks a second. Views go out only after a tick, and bots act on the reactor.

    A fault is undone by making the last changes again, so they must depend on nothing but the packed world.
    """

    outlook: Callable[[World], Outlook[View]]
    """Gives what the game's ``view`` and ``watchers_view`` do, with the work shared."""
    brief: Callable[[View], Struct]
    """A view less what never changes, for a connection that has had a whole one."""


@dataclass(frozen=True, kw_only=True)
class LiveGame(Game[Rules, World, View], Generic[Rules, World, View, Command]):
    """A game of commands, each applied as it arrives, and a fixed tick.

    All of it runs on the reactor, so it must be quick. With no ``stream``, views follow every command.
    A change gives its happenings, which hide nothing and share nothing mutable with the world.
    """

    command_type: Any
    """A tagged union of Structs with bounds, with which a player's command is decoded."""
    bot_beats: int
    """Each living bot is asked for at most one command this many times a tick."""
    commands_a_second: int
    """The flood limit for a player, well above human use."""

    tick_seconds: Callable[[World], float]
    apply: Callable[[World, int, Command], Sequence[Struct]]
    """A seat's command, in place. Raises Refused, and then nothing has changed, not even the dice."""
    advance: Callable[[World], Sequence[Struct]]
    """One tick, in place."""
    told: Callable[[Sequence[Struct], int | None, bool], Sequence[Struct]]
    """The events that a seat, or for None a watcher, may know of some happenings. True hides nothing."""
    is_memorable: Callable[[Struct], bool] = lambda happening: True
    """Whether a happening is still worth telling to someone who comes later."""
    stream: Stream[World, View] | None = None
    latecomers: Latecomers[World] | None = None

    def seats_in(self, world: World, listed: int) -> int:
        return self.latecomers.seats(world) if self.latecomers else listed


AnyTurnGame = TurnGame[Any, Any, Any, Any]
AnyLiveGame = LiveGame[Any, Any, Any, Any]
AnyGame = AnyTurnGame | AnyLiveGame
