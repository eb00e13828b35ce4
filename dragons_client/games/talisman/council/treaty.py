"""One player's arms, how they stand with the viewer, and the one step that can change it."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout

from dragons_client.games.talisman.screen import Wizard
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, Label, Parchment, Role
from dragons_client.theme.widgets.achievement import Achievement
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


class Standing(NamedTuple):
    title: str
    meaning: str
    step: str = ""
    """Empty where nothing can be done."""


class Treaty(TitledPanel):
    toggled = Signal()
    """The wish for a truce is to be turned around."""

    def __init__(self) -> None:
        super().__init__("")
        self.title.setText(self.tr("War and peace"))
        self._arms = Achievement(palette.GOLD)
        self._state = Label("", Role.HEADING, colour=palette.BANNER, centred=True)
        self._state.setObjectName("truce_state")
        self._meaning = Label("", colour=palette.INK, wrap=True)
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._meaning.setFixedHeight(4 * self._meaning.fontMetrics().height())
        self._step = Button(name="truce", primary=True, size=18)
        self._step.clicked.connect(self.toggled)
        scroll = Parchment()
        text = QVBoxLayout(scroll)
        text.addWidget(self._state)
        text.addWidget(self._meaning)
        self.column.addWidget(self._arms, 1)
        self.column.addWidget(scroll)
        self.column.addWidget(self._step)

    def show_player(self, view: View, plan: Plan, seat: int, wizard: Wizard) -> None:
        standing = self.standing(view, plan, seat)
        self._arms.present(wizard.arms, wizard.name)
        self._state.setText(standing.title)
        self._meaning.setText(standing.meaning)
        self._step.setText(standing.step)
        self._step.setAccessibleName(standing.step)
        set_tooltip(self._step, standing.meaning)
        self._step.setVisible(bool(standing.step))

    def standing(self, view: View, plan: Plan, seat: int) -> Standing:
        truce, wanted = view.players[seat].truce, seat in plan.peace
        if view.players[seat].out_at is not None:
            return Standing(self.tr("Fallen"), self.tr("This realm is out of the game."))
        if view.is_out:
            return Standing(self.tr("Playing"), self.tr("A truce is known only to the two who keep it."))
        if view.is_ally(seat):
            return Standing(
                self.tr("Ally"), self.tr("You never fight. Your parts count together, and you win together.")
            )
        if truce == "holds":
            notice = self.tr(
                "After a notice, the truce holds for this month and the next. Then you are at war."
            )
            if wanted:
                return Standing(
                    self.tr("Truce"),
                    self.tr("Your dragons do not fight.") + " " + notice,
                    self.tr("Break the truce"),
                )
            told = self.tr("They are told as the month ends.")
            return Standing(self.tr("Giving notice"), f"{told} {notice}", self.tr("Keep the truce"))
        terms = self.tr("In a truce your dragons do not fight, and only the two of you know of it.")
        if truce == "asked":
            if wanted:
                begins = self.tr("It begins as the month ends, unless they withdraw.")
                return Standing(self.tr("Truce accepted"), f"{begins} {terms}", self.tr("Withdraw"))
            return Standing(self.tr("Asks for a truce"), terms, self.tr("Accept the truce"))
        step = self.tr("Withdraw the offer") if wanted else self.tr("Offer a truce")
        if truce == "ending":
            return Standing(
                self.tr("Truce ending"), self.tr("Notice was given. This is the last month of peace."), step
            )
        if wanted and truce == "offered":
            stands = self.tr("They have your offer, and have not accepted. It stands until you withdraw it.")
            return Standing(self.tr("Truce offered"), f"{stands} {terms}", step)
        if wanted:
            waits = self.tr("Your offer stands from the month’s end, until they accept or you withdraw.")
            return Standing(self.tr("Truce offered"), f"{waits} {terms}", step)
        return Standing(self.tr("At war"), terms, step)
