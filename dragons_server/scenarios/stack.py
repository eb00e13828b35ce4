"""The scenarios of one game, in their order: Long Winter, then Flagship.

A game keeps a Stack in its world and calls it at four points: as it begins, after its own resolution, on
judging the turn, and for each view. A scenario that is off rolls no dice.
"""

from typing import NamedTuple

from msgspec import Struct

from dragons_server.scenarios import winter
from dragons_server.scenarios.flagship import disclosure, falls, launch, ranks
from dragons_server.scenarios.flagship.arena import FlagshipArena
from dragons_server.scenarios.flagship.state import Flagships
from dragons_server.scenarios.winter import Winter, WinterArena
from shared.games.options import Options
from shared.games.outcome import Outcome
from shared.scenarios.stack import Sights


class Arenas(NamedTuple):
    """One for each scenario that the game offers."""

    winter: WinterArena | None = None
    flagship: FlagshipArena | None = None


class Stack(Struct):
    """When a state's ``version`` rises, so must the ``state_version`` of each game that offers it."""

    winter: Winter | None = None
    flagship: Flagships | None = None

    def begin(self, options: Options, arenas: Arenas) -> None:
        if options.get("winter") and arenas.winter:
            self.winter = winter.foretell(options, arenas.winter)
        if options.get("flagship") and arenas.flagship:
            self.flagship = launch.launch(options, arenas.flagship)

    def step(self, arenas: Arenas) -> None:
        """Before the game clears away those who are out, and before its scores and reports."""
        if self.winter and arenas.winter:
            winter.step(self.winter, arenas.winter)
        if self.flagship and arenas.flagship:
            falls.step(self.flagship, arenas.flagship)

    def verdict(self, arenas: Arenas, usual: Outcome | None) -> Outcome | None:
        """How the game ends this turn, if it does. ``usual`` is what its own rules say."""
        if self.flagship and arenas.flagship:
            return ranks.verdict(self.flagship, arenas.flagship, usual)
        return usual

    def sights(self, arenas: Arenas, seat: int | None, everything: bool) -> Sights:
        """A ``seat`` of None is a watcher."""
        frost = flagships = None
        if self.winter and arenas.winter:
            frost = winter.sight_of(self.winter, arenas.winter)
        if self.flagship and arenas.flagship:
            flagships = disclosure.sight_of(self.flagship, arenas.flagship, seat, everything)
        return Sights(frost, flagships)
