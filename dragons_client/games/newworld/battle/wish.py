"""The switch for a player's standing wish to fight battles by hand."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.tick_box import TickBox
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View
from shared.protocol.codes import Control


class WishBox(TickBox):
    def __init__(self, name: str) -> None:
        super().__init__(name, QCoreApplication.translate("WishBox", "Fight battles by hand"))

    def present(self, view: View, plan: Plan, seats: Sequence[Seat]) -> None:
        own = [each for n, each in enumerate(seats) if n == view.seat]
        cannot_lead = any(each.controller == Control.FILE or each.shares_screen for each in own)
        self.setHidden(cannot_lead or not view.terms.battle_seconds)
        self.setChecked(view.by_hand if plan.by_hand is None else plan.by_hand)
        tip = self.tr(
            "Lead your own attacks and defences as each turn ends, with {seconds} seconds for them all. "
            "The computer leads if you are away, share a screen or play by file."
        )
        set_tooltip(self, tip.format(seconds=view.terms.battle_seconds))
