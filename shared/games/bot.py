"""What a computer player is."""

from typing import Protocol, TypeVar

View_contra = TypeVar("View_contra", contravariant=True)
Plan_co = TypeVar("Plan_co", covariant=True)


class Bot(Protocol[View_contra, Plan_co]):
    def plan(self, view: View_contra) -> Plan_co:
        """This turn's plan, from what the seat knows. It is checked like any player's."""
        ...
