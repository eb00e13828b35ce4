"""The chosen square, and a button for everything that can be done there."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.throne.orders.hand import Hand
from dragons_client.games.throne.vocabulary import terrain_name, troops_text
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button, ElidingLabel, IconButton, Label, Role, Shield
from dragons_client.theme.wording import number, set_tooltip
from shared.games.throne.checking import refusal
from shared.games.throne.commands import MOST_TROOPS, Build, Destroy, Recruit
from shared.games.throne.formulas import recruit_failure, recruit_yield


class SquareCard(QWidget):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand = hand
        self._shield, self.title = Shield(size=22), ElidingLabel("", Role.STRONG)
        self.title.setObjectName("throne_square")
        self.recruit = self._button("", "throne_recruit", hand.recruit)
        self._build = self._button(self.tr("Build city"), "throne_build", hand.build)
        self._destroy = self._button("", "throne_destroy", hand.destroy)
        self.amount = Label("", Role.STRONG, centred=True)
        self.amount.setObjectName("throne_amount")
        self.amount.setMinimumWidth(56)
        fewer = IconButton("minus", self.tr("Fewer go (−, or the wheel)"), name="throne_fewer", side=30)
        more = IconButton("plus", self.tr("More go (+, or the wheel)"), name="throne_more", side=30)
        self._wired(fewer, partial(hand.add_troops, -1)).setAutoRepeat(True)
        self._wired(more, partial(hand.add_troops, 1)).setAutoRepeat(True)
        everyone = self._button(self.tr("All"), "throne_all", partial(hand.set_amount, MOST_TROOPS))
        self._halt = self._button(self.tr("Halt marches"), "throne_halt", hand.marches.halt)
        self._counting = fewer, more, everyone
        set_tooltip(
            self.recruit, self.tr("Raise troops here (R). Too early it may fail, and restart the wait.")
        )
        set_tooltip(self._build, self.tr("Make this town a city, which earns points (C)"))
        set_tooltip(self._destroy, self.tr("Raze this town or city, so that no rival gets it (D, twice)"))
        set_tooltip(everyone, self.tr("Send every troop here, waiting for the points if need be (A)"))
        set_tooltip(
            self._halt, self.tr("Cancel every march (X). A right-click on a march cancels only that.")
        )
        head, deeds, troops = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        head.addWidget(self._shield)
        head.addWidget(self.title, 1)
        for button, share in ((self.recruit, 2), (self._build, 0), (self._destroy, 0)):
            deeds.addWidget(button, share)
        troops.addWidget(Label(self.tr("Send"), Role.DIM))
        for widget in (fewer, self.amount, more, everyone):
            troops.addWidget(widget)
        troops.addWidget(self._halt, 1)
        self._orders = QWidget()
        rows = QVBoxLayout(self._orders)
        column = QVBoxLayout(self)
        for layout in (rows, column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(4)
        rows.addLayout(deeds)
        rows.addLayout(troops)
        column.addLayout(head)
        column.addWidget(self._orders)

    def present(self, seats: Sequence[Seat]) -> None:
        hand, view, square = self._hand, self._hand.view, self._hand.cursor
        owner, ground = view.owners[square], terrain_name(view.terrain[square])
        if (arms := None if owner is None else seats[owner].arms) != self._shield.arms:
            self._shield.set_arms(arms)
        if owner is None:
            self.title.setText(self.tr("{terrain}, unowned").format(terrain=ground))
        else:
            self.title.setText(f"{ground}, {troops_text(view.troops[square])}: {seats[owner].name}")
        self._orders.setVisible(hand.is_playing)
        self.recruit.setEnabled(refusal(view, Recruit(square)) is None)
        self.recruit.setText(self._levy() if self.recruit.isEnabled() else self.tr("Recruit"))
        self._build.setEnabled(refusal(view, Build(square)) is None)
        self._destroy.setEnabled(refusal(view, Destroy(square)) is None)
        self._destroy.setText(self.tr("Really?") if hand.doomed == square else self.tr("Destroy"))
        going = hand.going()
        self.amount.setText(number(going) if going else "–")
        for button in self._counting:
            button.setEnabled(going > 0)
        self._halt.setEnabled(bool(hand.marches.queue))

    def _levy(self) -> str:
        view, square = self._hand.view, self._hand.cursor
        risk = recruit_failure(view, square)
        words = self.tr("Recruit {n}: {risk}% risk") if risk else self.tr("Recruit {n}")
        return words.format(n=recruit_yield(view, square), risk=risk)

    def _button(self, text: str, name: str, act: Callable[[], object]) -> Button:
        return self._wired(Button(text, name=name, size=fonts.LABEL), act)

    def _wired(self, button: Button, act: Callable[[], object]) -> Button:
        """A click leaves the keys with the board."""
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setFixedHeight(30)
        button.setStyleSheet("padding: 0 10px;" if not isinstance(button, IconButton) else "")
        button.clicked.connect(lambda: act())
        return button
