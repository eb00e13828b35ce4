"""What the log says of the game's course: its beginning, who is out, its end, and a quiet turn."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.glory.words import abilities_listed, nation_name
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.vocabulary import listed
from dragons_client.games.turns.entry import Entry, Weight, entry
from shared.games.newworld.events import (
    GameBegan,
    GameEnded,
    PlayerOut,
)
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


def began(event: GameBegan, reader: Reader) -> Entry:
    words = QCoreApplication.translate(
        "Log", "Your ship lies off *an unknown continent*. Sail west, and find land for a colony."
    )
    charter = reader.view.charter
    if charter.abilities:
        words += " " + QCoreApplication.translate("Log", "Your nation: {nation} ({abilities}).")
    nation, abilities = nation_name(charter), abilities_listed(charter)
    return entry(Weight.PRIZE, "ship", event.area, words, nation=nation, abilities=abilities)


def player_out(event: PlayerOut, reader: Reader) -> Entry:
    if event.seat == reader.view.seat:
        return entry(
            Weight.LOSS,
            "skull",
            "score",
            QCoreApplication.translate("Log", "*You are out:* no colony, settler or soldier is left."),
        )
    words = QCoreApplication.translate("Log", "*{nation} is out*, with no colony, settler or soldier left.")
    return entry(Weight.ELIMINATION, "skull", "score", words, nation=reader.name(event.seat))


def game_ended(event: GameEnded, reader: Reader) -> Entry:
    words = (
        QCoreApplication.translate("Log", "*The game is over.* Victory goes to {nations}.")
        if event.winners
        else QCoreApplication.translate("Log", "*The game is over.*")
    )
    return entry(Weight.NEWS, "crown", "score", words, nations=listed(map(reader.name, event.winners)))
