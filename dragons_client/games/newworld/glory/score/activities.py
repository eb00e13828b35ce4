"""The ways of earning points, for the score screen and the encyclopedia."""

from PySide6.QtCore import QCoreApplication

from dragons_client.scenarios.flagship.terms import victory
from dragons_client.theme.wording import number
from shared.games.newworld.glory.charter import Activity
from shared.games.newworld.rules import Rules
from shared.games.newworld.view import View


def how_earned(activity: Activity, rules: Rules) -> str:
    points, marks = rules.points, rules.landmarks
    colonies = QCoreApplication.translate(
        "Activities", "Each level of each city centre earns {points} a turn."
    )
    exploration = QCoreApplication.translate(
        "Activities",
        "A point for every {squares} squares that you are the first to see. Landmarks: river {river}, peak "
        "{peak}, lake {lake}.",
    )
    diplomacy = QCoreApplication.translate(
        "Activities",
        "Each new level of standing with a nation earns {above} if above peace, and {below} if below. "
        "Independence earns {independence}.",
    )
    combat = QCoreApplication.translate(
        "Activities",
        "Each level of a rival’s unit that you destroy earns {points}. Militia and tribes give none.",
    )
    return {
        "colonies": colonies.format(points=points.centre_level),
        "exploration": exploration.format(
            squares=points.squares_a_point, river=marks.river, peak=marks.peak, lake=marks.lake
        ),
        "diplomacy": diplomacy.format(
            above=points.standing_above,
            below=points.standing_below,
            independence=rules.diplomacy.independence.points,
        ),
        "combat": combat.format(points=points.level_destroyed),
    }[activity]


def way_to_win(view: View) -> str:
    if (sight := view.scenarios.flagship) and sight.victory == "only":
        return victory(sight)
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
