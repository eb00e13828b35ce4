"""The end of a game of Talisman: how it was won, who held the parts, and the code of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards import ending
from dragons_client.games.cards.map_code import MapCodeLine
from dragons_client.games.talisman.scenarios.marks import only_flagships_win
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.scenarios.flagship.news import fell
from dragons_client.theme.wording import plural
from shared.games.declaration import Outcome
from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight, winter_sight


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
        self.code = MapCodeLine(self.footnote).code

    def present(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> None:
        placings = [
            ending.Placing(wizard.name, wizard.arms, _note(outcome, seat), ("gem",) * parts_held(view, seat))
            for seat, wizard in enumerate(wizards[: len(outcome.ranks)])
        ]
        how = self._how(view, wizards, outcome)
        if (sight := flagship_sight(view)) and sight.falls:
            own = [fall for fall in sight.falls if fall.seat == view.seat]
            if own or outcome.ended_by == "flagship":
                how += "\n" + fell((own or sight.falls)[-1], view.seat, [each.name for each in wizards]).text
        self.announce(outcome, placings, None if view.is_watchers else view.seat, how)
        self.code.setText(view.map_code)

    def _how(self, view: View, wizards: Sequence[Wizard], outcome: Outcome) -> str:
        if not outcome.winners:
            return self.tr("No realm is left standing, and nobody wins.")
        how = {
            "talisman": self.tr("The Talisman is whole again."),
            "last_standing": self.tr("Every rival realm has fallen."),
            "flagship": self.tr("The last flagship standing wins."),
            "score": self.tr("The best score has decided the game."),
            "limit": self._at_the_limit(view),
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

    def _at_the_limit(self, view: View) -> str:
        wintry = (winter := winter_sight(view)) is not None and view.month > winter.last_turn
        if only_flagships_win(view):
            if wintry:
                return self.tr("The long winter is over, and all who kept their flagships win.")
            return self.tr("The last month is over, and all who kept their flagships win.")
        if wintry:
            return self.tr("The long winter is over, and the best score decides.")
        return self.tr("The last month is over, and the best score decides.")


def _note(outcome: Outcome, seat: int) -> str:
    if (out_at := outcome.out_at[seat]) is not None:
        return QCoreApplication.translate("Standings", "fell in month {month}").format(month=out_at)
    if seat in outcome.winners:
        return QCoreApplication.translate("Standings", "victorious")
    return QCoreApplication.translate("Standings", "stood to the end")
