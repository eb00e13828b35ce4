"""What the log says of the game's course: that its end is near, or that a turn brought no news."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.view import View
from shared.scenarios.stack import only_flagships_win

_REMINDERS = (10, 5)
"""Turns left, the one being planned included."""
_CLOSE = 90
"""Percent of the winning score."""


def end_in_sight(view: View, seats: Sequence[Seat]) -> list[Entry]:
    told, left = [], view.terms.last_turn - view.turn + 1
    if view.terms.last_turn and left == 1:
        words = QCoreApplication.translate("Log", "*This is the last turn.* After it the best score wins.")
        if only_flagships_win(view):
            words = QCoreApplication.translate(
                "Log", "*This is the last turn.* After it all whose flagships stand win."
            )
        told.append(entry(Weight.DANGER, "hourglass", "score", words))
    elif left in _REMINDERS:
        words = QCoreApplication.translate("Log", "*{n} turns are left.*")
        told.append(entry(Weight.NEWS, "hourglass", "score", words, n=left))
    for seat, player in enumerate(view.players):
        lacking, is_rival = view.terms.winning_score - player.score, player.standing != "team"
        if (
            is_rival
            and player.out_at is None
            and lacking > 0
            and 100 * player.score >= _CLOSE * view.terms.winning_score
        ):
            words = QCoreApplication.translate(
                "Log", "*{nation} is close to winning:* {score} points of {goal}."
            )
            told.append(
                entry(
                    Weight.DANGER,
                    "podium",
                    "score",
                    words,
                    nation=seats[seat].name,
                    score=player.score,
                    goal=view.terms.winning_score,
                )
            )
    return told


def quiet() -> Entry:
    words = QCoreApplication.translate("Log", "A quiet turn.")
    return replace(entry(Weight.ROUTINE, "moon", None, words), fleeting=True)
