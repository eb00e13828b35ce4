"""How the player stands with one nation, and the step to war or to peace."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.diplomacy.moves import dealings
from dragons_client.games.newworld.diplomacy.words import level_meaning
from dragons_client.games.newworld.vocabulary import standing_name
from shared.games.newworld.diplomacy.edits import proposed
from shared.games.newworld.diplomacy.ladder import NEUTRAL, WAR
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View


class Treaty(NamedTuple):
    title: str
    meaning: str
    step: str = ""
    """Empty where nothing can be done."""
    follows: str = ""
    """What the player is told before the step. Empty where it only takes back this turn's."""


def treaty_with(view: View, plan: Plan, seat: int) -> Treaty:
    player = view.players[seat]
    if player.out_at is not None:
        return Treaty(
            QCoreApplication.translate("Treaty", "Out of the game"),
            QCoreApplication.translate("Treaty", "This nation has fallen."),
        )
    if player.standing is None:
        return Treaty(
            QCoreApplication.translate("Treaty", "Playing"),
            QCoreApplication.translate(
                "Treaty", "War and peace are known only to the two whom they concern."
            ),
        )
    if player.standing == "team":
        return Treaty(
            standing_name("team"),
            QCoreApplication.translate(
                "Treaty", "You share your charts and your sight, never fight, and win together."
            ),
        )
    treaty = (
        _as_planned(view, seat)
        if (seat in plan.war) != (seat in view.war)
        else _as_it_stands(view, plan, seat)
    )
    if proposed(plan, seat) is not None and (seat in plan.war) == (seat in view.war):
        treaty = Treaty(*dealings(view, plan, seat)[:2], QCoreApplication.translate("Treaty", "Take it back"))
    is_out = view.seat is not None and view.players[view.seat].out_at is not None
    return treaty._replace(step="") if is_out or view.outcome else treaty


def _as_it_stands(view: View, plan: Plan, seat: int) -> Treaty:
    match view.players[seat].standing:
        case "peace":
            broken = QCoreApplication.translate("Treaty", "Your treaty with them is broken.") + " "
            return Treaty(
                *dealings(view, plan, seat)[:2],
                QCoreApplication.translate("Treaty", "Declare war"),
                broken * (view.players[seat].level > NEUTRAL)
                + QCoreApplication.translate(
                    "Treaty",
                    "They are told as this turn ends, and from the next either of you may attack. The war "
                    "lasts until you both want peace.",
                ),
            )
        case "peace_asked":
            return Treaty(
                standing_name("peace_asked"),
                QCoreApplication.translate("Treaty", "The war goes on until you accept."),
                QCoreApplication.translate("Treaty", "Accept peace"),
                QCoreApplication.translate(
                    "Treaty",
                    "Peace begins as this turn ends, unless they withdraw. This turn’s attacks are still "
                    "made, and each keeps what it has taken.",
                ),
            )
        case "peace_offered":
            return Treaty(
                standing_name("peace_offered"),
                QCoreApplication.translate(
                    "Treaty", "Your offer stands, and the war goes on until they accept it."
                ),
                QCoreApplication.translate("Treaty", "Withdraw the offer"),
                QCoreApplication.translate("Treaty", "The war goes on, even if they accept in this turn."),
            )
    return Treaty(
        standing_name("war"),
        level_meaning(WAR),
        QCoreApplication.translate("Treaty", "Offer peace"),
        QCoreApplication.translate(
            "Treaty",
            "They are told as this turn ends. The war goes on until they accept, and each keeps what it "
            "has taken.",
        ),
    )


def _as_planned(view: View, seat: int) -> Treaty:
    undo = QCoreApplication.translate("Treaty", "Take it back")
    match view.players[seat].standing:
        case "peace":
            return Treaty(
                QCoreApplication.translate("Treaty", "Declaring war"),
                QCoreApplication.translate(
                    "Treaty", "War begins as this turn ends. Until then they know nothing of it."
                ),
                undo,
            )
        case "peace_asked":
            return Treaty(
                QCoreApplication.translate("Treaty", "Accepting peace"),
                QCoreApplication.translate("Treaty", "Peace begins as this turn ends, unless they withdraw."),
                undo,
            )
        case "peace_offered":
            return Treaty(
                QCoreApplication.translate("Treaty", "Withdrawing your offer"),
                QCoreApplication.translate("Treaty", "The war goes on, even if they accept in this turn."),
                undo,
            )
    return Treaty(
        QCoreApplication.translate("Treaty", "Offering peace"),
        QCoreApplication.translate(
            "Treaty", "They are told as this turn ends. The war goes on until they accept."
        ),
        undo,
    )
