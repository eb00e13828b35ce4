"""Whom the news is told to."""

from collections.abc import Sequence
from dataclasses import dataclass

from dragons_client.games.talisman.screen import Wizard
from shared.games.talisman.view import View


@dataclass(frozen=True)
class Reader:
    view: View
    wizards: Sequence[Wizard]

    def name(self, seat: int) -> str:
        return self.wizards[seat].name
