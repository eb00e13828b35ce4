"""What a game says about itself before it starts, and what every game's orders and endings share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec import Struct

from shared.games.options import Option, Options, checked_options
from shared.mistake import Mistake


@dataclass(frozen=True)
class Preset:
    """Options that go together. ``label`` and ``help`` are translated under the context ``Options``."""

    key: str
    label: str
    help: str
    options: Options


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """Enough to build a lobby. ``title`` and ``blurb`` are translated under the context ``Options``."""

    name: str
    title: str
    blurb: str
    most_seats: int
    default_seats: int
    options: tuple[Option, ...]
    bot_levels: tuple[str, ...]
    check_together: Callable[[Options, int], None]
    """Raises Mistake where options, each legal alone, do not fit each other or the number of seats."""
    presets: tuple[Preset, ...] = ()
    live: bool = False
    """Whether it runs on commands and a fixed tick, and not on plans and turns."""

    def checked(self, given: Mapping[str, object], seats: int) -> Options:
        """Every option's value for a game of ``seats``. Raises Mistake."""
        if not 1 <= seats <= self.most_seats:
            raise Mistake(f"{self.title} takes 1 to {self.most_seats} players, not {seats}")
        options = checked_options(self.options, given)
        self.check_together(options, seats)
        return options


class Dropped(Struct, frozen=True):
    """One order that was left out of a plan. The rest of that plan stands."""

    order: str
    """Its path in the plan, such as ``cities.4711.tax``."""
    reason: str
    """A sentence, which the client translates under the context ``Orders``."""
    subject: str = ""
    """The name of the thing that was ordered, where it has one."""


class Refused(Exception):
    """A live game's command that cannot be carried out, and has cost nothing."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """A fixed sentence, which the client translates under the context ``Orders``."""


class Outcome(Struct, frozen=True):
    """How a game ended. The lists other than ``winners`` have one entry for each seat."""

    ended_by: str
    winners: list[int]
    ranks: list[int]
    scores: list[int]
    out_at: list[int | None]
