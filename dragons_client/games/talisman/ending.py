"""The end of a game of Talisman: how it was won, who held the parts, and the code of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Placing, note_on
from dragons_client.games.interface import Seat
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.games.turns.ending import TurnEnding
from dragons_client.scenarios.flagship.news import fall_told
from dragons_client.theme.wording import plural
from shared.games.outcome import Outcome
from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight, only_flagships_win, winter_sight


class TalismanEnding(TurnEnding[View]):
    def __init__(self, stage: QWidget) -> None:
        charts = QCoreApplication.translate(
            "Ending", "Every player’s gold, cities, dragons and magic, month by month"
        )
        super().__init__(stage, charts)

    def present(self, view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> None:
        placings = [
            Placing(each.name, each.arms, note_on(outcome, seat, _fell), ("gem",) * parts_held(view, seat))
            for seat, each in enumerate(seats[: len(outcome.ranks)])
        ]
        how = self._how(view, seats, outcome, own)
        if (sight := flagship_sight(view)) and sight.falls:
            owns = [fall for fall in sight.falls if fall.seat == own]
            if owns or outcome.ended_by == "flagship":
                how += "\n" + fall_told((owns or sight.falls)[-1], own, lambda seat: seats[seat].name).text
        self.announce(outcome, placings, own, how)
        self.code.setText(view.map_code)

    def _how(self, view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> str:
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
        if outcome.winners == [own]:
            who = plural(months, self.tr("You win after one month."), self.tr("You win after {n} months."))
        elif own in outcome.winners:
            mates = [seats[seat].name for seat in outcome.winners if seat != own]
            who = self.tr("You share the victory with {names} in month {month}.").format(
                names=QLocale().createSeparatedList(mates), month=months
            )
        else:
            who = plural(
                len(outcome.winners),
                self.tr("{names} wins in month {month}."),
                self.tr("{names} share the victory in month {month}."),
                names=QLocale().createSeparatedList([seats[seat].name for seat in outcome.winners]),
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


def _fell(month: int) -> str:
    return QCoreApplication.translate("Standings", "fell in month {month}").format(month=month)
