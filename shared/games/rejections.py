"""How the rules say no: to one order of a plan, and to a live game's command."""

from msgspec import Struct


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
