"""The end of a game of New World: how it was won, and the code of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Placing, note_on
from dragons_client.games.interface import Seat
from dragons_client.games.newworld.glory.words import ability_words, nation_name
from dragons_client.games.turns.ending import TurnEnding
from dragons_client.theme.wording import number
from shared.games.newworld.view import View
from shared.games.outcome import Outcome
from shared.scenarios.stack import only_flagships_win


class NewWorldEnding(TurnEnding[View]):
    def __init__(self, stage: QWidget) -> None:
        charts = QCoreApplication.translate(
            "Ending", "Every nation’s score, colonies, people and gold, turn by turn"
        )
        super().__init__(stage, charts)
        self.arms.supporter = "ship"

    def present(self, view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> None:
        placings = [_placing(view, each, outcome, seat) for seat, each in enumerate(seats)]
        self.announce(
            outcome,
            placings,
            own,
            "\n".join((_how(view, seats, outcome, own), *_twists(view, seats, outcome, own))),
        )
        self.code.setText(view.map_code)


def _how(view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> str:
    if not outcome.winners:
        return QCoreApplication.translate("Ending", "No nation is left standing, and nobody wins.")
    how = {
        "score": QCoreApplication.translate("Ending", "The winning score has been reached."),
        "last_standing": QCoreApplication.translate("Ending", "Every rival nation has fallen."),
        "flagship": QCoreApplication.translate("Ending", "Every rival flagship has fallen."),
        "limit": _at_the_limit(view),
    }.get(outcome.ended_by, QCoreApplication.translate("Ending", "The game is over."))
    others = [seats[seat].name for seat in outcome.winners if seat != own]
    if own not in outcome.winners:
        who = (
            QCoreApplication.translate("Ending", "{names} wins with {score} points.")
            if len(others) == 1
            else QCoreApplication.translate("Ending", "{names} share the victory.")
        )
    else:
        who = (
            QCoreApplication.translate("Ending", "You share the victory with {names}.")
            if others
            else QCoreApplication.translate("Ending", "You win with {score} points.")
        )
    score = number(outcome.scores[outcome.winners[0]])
    return how + "\n" + who.format(names=QLocale().createSeparatedList(others), score=score)


def _at_the_limit(view: View) -> str:
    if only_flagships_win(view):
        return QCoreApplication.translate(
            "Ending", "The last turn is over, and all whose flagships stand have won."
        )
    return QCoreApplication.translate("Ending", "The last turn is over, and the best score decides.")


def _placing(view: View, player: Seat, outcome: Outcome, seat: int) -> Placing:
    note = note_on(outcome, seat, _fell)
    if not view.reckonings:
        return Placing(player.name, player.arms, note)
    charter = view.reckonings[seat].charter
    icons = [ability_words(each, view.rules.glory.abilities).icon for each in reversed(charter.abilities)]
    return Placing(player.name, player.arms, f"{nation_name(charter)} · {note}", tuple(icons))


def _twists(view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> list[str]:
    """Why the last scores are not those that the race had shown."""
    hid = QCoreApplication.translate("Ending", "{name}, a Trickster, had {points} more than rivals saw.")
    lost = QCoreApplication.translate("Ending", "{name}, a Gambler, pays for a bank of {points}.")
    twists = []
    for seat in sorted(range(len(view.reckonings)), key=lambda each: (each != own, outcome.ranks[each])):
        points, name = view.reckonings[seat].points.abilities, seats[seat].name
        if seat in outcome.winners and points.get("trickster"):
            twists.append(hid.format(name=name, points=number(points["trickster"])))
        if points.get("gambler", 0) < 0:
            twists.append(lost.format(name=name, points=number(-points["gambler"])))
    return twists[:2]


def _fell(turn: int) -> str:
    return QCoreApplication.translate("Ending", "fell in turn {turn}").format(turn=turn)
