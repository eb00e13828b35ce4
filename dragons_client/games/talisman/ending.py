"""The end of a game of Talisman: how it was won, who held the parts, and the code of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards import ending
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.declaration import Outcome
from shared.games.talisman.view import View


class Ending(ending.Ending):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(
            stage,
            QCoreApplication.translate(
                "Ending", "Every player’s gold, cities, dragons and magic, month by month"
            ),
            QCoreApplication.translate(
                "Ending", "The whole game again, through anyone’s eyes or with the fog lifted"
            ),
        )
        self.code = ElidingLabel("", Role.STRONG)
        self.code.setObjectName("map_code")
        self._copy = Button(self.tr("Copy"), name="copy_map_code", icon="scroll")
        set_tooltip(self._copy, self.tr("A host who enters this code gets the same land again."))
        self._copy.clicked.connect(self._copy_code)
        self.footnote.addWidget(Label(self.tr("Map code"), Role.SMALL_CAPS))
        self.footnote.addWidget(self.code, 1)
        self.footnote.addWidget(self._copy)

    def present(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> None:
        placings = [
            ending.Placing(wizard.name, wizard.arms, _note(outcome, seat), ("gem",) * parts_held(view, seat))
            for seat, wizard in enumerate(wizards[: len(outcome.ranks)])
        ]
        self.announce(
            outcome, placings, None if view.is_watchers else view.seat, self._how(view, wizards, outcome)
        )
        self.code.setText(view.map_code)

    def _how(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> str:
        if not outcome.winners:
            return self.tr("No realm is left standing, and nobody wins.")
        how = {
            "talisman": self.tr("The Talisman is whole again."),
            "last_standing": self.tr("Every rival realm has fallen."),
            "score": self.tr("The best score has decided the game."),
            "limit": self.tr("The last month is over, and the best score decides."),
        }.get(outcome.ended_by, self.tr("The game is over."))
        months = max(1, view.month - 1)
        if outcome.winners == [view.seat]:
            who = plural(months, self.tr("You win after one month."), self.tr("You win after {n} months."))
        elif view.seat in outcome.winners:
            mates = [wizards[seat].name for seat in outcome.winners if seat != view.seat]
            who = self.tr("You share the victory with {names} in month {month}.").format(
                names=QLocale().createSeparatedList(mates), month=months
            )
        else:
            who = plural(
                len(outcome.winners),
                self.tr("{names} wins in month {month}."),
                self.tr("{names} share the victory in month {month}."),
                names=QLocale().createSeparatedList([wizards[seat].name for seat in outcome.winners]),
                month=months,
            )
        return f"{how}\n{who}"

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.code.text())
        self._copy.setText(self.tr("Copied"))
        self._copy.set_icon("tick")


def _note(outcome: Outcome, seat: int) -> str:
    if (out_at := outcome.out_at[seat]) is not None:
        return QCoreApplication.translate("Standings", "fell in month {month}").format(month=out_at)
    if seat in outcome.winners:
        return QCoreApplication.translate("Standings", "victorious")
    return QCoreApplication.translate("Standings", "stood to the end")
