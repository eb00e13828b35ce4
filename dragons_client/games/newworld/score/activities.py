"""The ways of earning points, for the score screen and the encyclopedia."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.theme.wording import number
from shared.games.newworld.view import View


class Activity(NamedTuple):
    key: str
    icon: str
    title: str
    how: str
    points: int


def activities(view: View) -> list[Activity]:
    rules, marks = view.rules.points, view.rules.landmarks
    colonies = QCoreApplication.translate(
        "Activities", "Each level of each city centre earns {points} a turn."
    )
    exploration = QCoreApplication.translate(
        "Activities",
        "A point for every {squares} squares that you are the first to see. Landmarks: river {river}, peak "
        "{peak}, lake {lake}.",
    )
    combat = QCoreApplication.translate(
        "Activities",
        "Each level of a rival’s unit that you destroy earns {points}. Militia and tribes give none.",
    )
    return [
        Activity(
            "colonies",
            "colony",
            QCoreApplication.translate("Activities", "Colonies"),
            colonies.format(points=rules.centre_level),
            view.points.colonies,
        ),
        Activity(
            "exploration",
            "compass",
            QCoreApplication.translate("Activities", "Exploration"),
            exploration.format(
                squares=rules.squares_a_point, river=marks.river, peak=marks.peak, lake=marks.lake
            ),
            view.points.exploration,
        ),
        Activity(
            "combat",
            "sword",
            QCoreApplication.translate("Activities", "Combat"),
            combat.format(points=rules.level_destroyed),
            view.points.combat,
        ),
    ]


def way_to_win(view: View) -> str:
    terms = view.terms
    if terms.winning_score and terms.last_turn:
        words = QCoreApplication.translate(
            "Activities",
            "The first to {score} points wins. If nobody gets there, the highest after turn {turn} wins.",
        )
    elif terms.winning_score:
        words = QCoreApplication.translate("Activities", "The first to {score} points wins.")
    elif terms.last_turn:
        words = QCoreApplication.translate("Activities", "The highest score after turn {turn} wins.")
    else:
        words = QCoreApplication.translate("Activities", "The last nation left wins.")
    return words.format(score=number(terms.winning_score), turn=terms.last_turn)
