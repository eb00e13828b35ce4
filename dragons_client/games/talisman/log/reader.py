"""Whom the news is told to, and where a click on it can lead."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.talisman.screen import Wizard
from shared.games.talisman.events import Battle
from shared.games.talisman.view import View
from shared.grid.geometry import Area

Link = Area | Battle | str | None
"""A place on the map, a report, or the key of a tab or a scenario's card."""


@dataclass(frozen=True)
class Reader:
    view: View
    wizards: Sequence[Wizard]

    def name(self, seat: int) -> str:
        return self.wizards[seat].name
