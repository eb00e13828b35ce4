"""What a computer player is."""

from typing import Protocol, TypeVar

View_contra = TypeVar("View_contra", contravariant=True)
Plan_co = TypeVar("Plan_co", covariant=True)
Command_co = TypeVar("Command_co", covariant=True)


class Bot(Protocol[View_contra, Plan_co]):
    def plan(self, view: View_contra) -> Plan_co:
        """This turn's plan, from what the seat knows. It is checked like any player's."""
        ...


class LiveBot(Protocol[View_contra, Command_co]):
    def act(self, view: View_contra) -> Command_co | None:
        """At most one command, from what the seat knows. It may be refused like any player's."""
        ...
