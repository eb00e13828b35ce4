"""What every scenario asks of a game."""

from typing import Protocol

from shared.grid.geometry import Area
from shared.scenarios.stack import ScenarioEvent


class Arena(Protocol):
    @property
    def turn(self) -> int:
        """The one being planned, and then resolved."""

    def living(self) -> list[int]:
        """The seats that were in as the turn began."""

    def home(self, seat: int) -> Area: ...

    def tell(self, seat: int, event: ScenarioEvent) -> None: ...

    def tell_all(self, event: ScenarioEvent) -> None: ...

    def log(self, line: str) -> None:
        """Adds to the host's log."""
