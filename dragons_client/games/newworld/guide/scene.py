"""What the coach sees of the player."""

from collections.abc import Callable
from dataclasses import dataclass

from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.colony import Colony, Job
from shared.games.newworld.colonies.jobs import as_planned
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.plan import Plan
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import View
from shared.grid.geometry import Area


@dataclass(frozen=True)
class Scene:
    view: View
    """Its units stand where the plan puts them, and have the plan's orders."""
    plan: Plan
    screen: str
    """A tab's key, or ``colony``."""
    offers: Callable[[str], bool]
    """Whether the control of that name is on show, and enabled."""
    chosen: int | None = None
    """The unit."""
    armed: str | None = None
    """Its command that waits for a square."""
    placing: str | None = None
    """The building that is in hand on the colony's screen."""
    opened: int | None = None
    """The colony on that screen."""
    starred: Area | None = None
    """The best site for the building in hand."""

    def units(self, kind: Kind) -> list[Unit]:
        """The chosen one first, and then those that nobody holds."""
        alike = (unit for unit in self.view.units if unit.kind == kind)
        return sorted(alike, key=lambda unit: (unit.id != self.chosen, unit.holder is not None))

    def carrier(self, unit: Unit) -> Unit:
        """The outermost that holds it, or else itself."""
        return next((self.carrier(each) for each in self.view.units if each.id == unit.holder), unit)

    def is_afloat(self, unit: Unit) -> bool:
        return self.carrier(unit).kind == "ship"

    @property
    def colony(self) -> Colony | None:
        """The one that is open, or else the first."""
        return min(self.view.colonies, key=lambda colony: colony.id != self.opened, default=None)

    def queue(self, colony: Colony) -> tuple[Job, ...]:
        return self.plan.colonies.get(colony.id, colony.orders).queue

    def planned(self, colony: Colony) -> Colony:
        """With all that its queue will build."""
        return as_planned(known_country(self.view), colony, self.queue(colony))
