"""The Council screen: choose a player, then treat with them or give to them. Every change counts at once."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.talisman.council.gifts import Gifts
from dragons_client.games.talisman.council.treaty import Treaty
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.theme import palette
from dragons_client.theme.widgets import Dialog
from dragons_client.theme.widgets.listing import Entry, Listing
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural
from shared.games.talisman.edits import with_gift, with_peace, without_gift
from shared.games.talisman.plan import Gift


class CouncilScreen(Screen):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("council")
        self._players = Listing("council_players", self.tr("The other players"), self.tr("You rule alone."))
        self._players.chosen.connect(self.refresh)
        self._treaty, self._gifts = Treaty(), Gifts()
        self._treaty.toggled.connect(self._toggle_peace)
        self._gifts.given.connect(self._give)
        self._gifts.withdrawn.connect(self._withdraw)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(TitledPanel(self.tr("The Council"), self._players), 30)
        row.addWidget(self._treaty, 40)
        row.addWidget(self._gifts, 30)
        self.setFocusProxy(self._players)

    def refresh(self) -> None:
        view = self.view
        others = [seat for seat in range(len(view.players)) if seat != view.seat]
        others.sort(
            key=lambda seat: (
                view.players[seat].out_at is not None,
                not view.is_ally(seat),
                view.players[seat].team,
            )
        )
        self._players.show_entries([self._entry(seat) for seat in others])
        self._treaty.setVisible(bool(others))
        self._gifts.setVisible(bool(others) and not view.is_out)
        if isinstance(seat := self._players.choice(), int):
            self._treaty.show_player(view, self.plan, seat, self.wizards[seat])
            self._gifts.show_gifts(view, self.plan, self.wizards, seat)

    def _entry(self, seat: int) -> Entry:
        view, wizard = self.view, self.wizards[seat]
        mates = [
            self.wizards[other].name
            for other, player in enumerate(view.players)
            if other != seat and player.team == view.players[seat].team
        ]
        team = (
            self.tr("In a team with {names}").format(names=", ".join(mates))
            if mates
            else self.tr("In no team")
        )
        held = parts_held(view, seat)
        parts = plural(held, self.tr("One part"), self.tr("{n} parts")) if held else self.tr("No part")
        standing = self._treaty.standing(view, self.plan, seat).title
        ink = None if view.is_hostile(seat) else palette.GOOD
        return Entry(seat, wizard.arms, wizard.name, f"{parts} · {team}", standing, ink)

    def _toggle_peace(self) -> None:
        if isinstance(seat := self._players.choice(), int):
            self.plan_edited.emit(with_peace(self.plan, seat, seat not in self.plan.peace))

    def _give(self, gift: Gift) -> None:
        if not is_flagship(self.view, gift.piece):
            self.plan_edited.emit(with_gift(self.plan, gift))
            return
        text = self.tr(
            "If {wizard} gets your flagship, you are out as this month ends, and your realm is destroyed."
        )
        text = text.format(wizard=self.wizards[gift.to].name)
        dialog = Dialog(self, self.tr("Give your flagship away?"), text, name="give_flagship_dialog")
        dialog.add_button(
            self.tr("Give it, and lose"),
            lambda: self.plan_edited.emit(with_gift(self.plan, gift)),
            name="confirm_give_flagship",
        )
        dialog.add_button(self.tr("Keep it"), name="keep_flagship", primary=True)
        self.destroyed.connect(dialog.deleteLater)
        dialog.open()

    def _withdraw(self, index: int) -> None:
        self.plan_edited.emit(without_gift(self.plan, index))
