"""What the player can do about a treaty besides war and peace, and how the dealings under way are told."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.diplomacy.words import level_meaning, level_name, treaty_name
from shared.games.newworld.diplomacy.edits import proposed
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, WAR
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View


class Proposal(NamedTuple):
    words: str
    level: int
    follows: str


def moves_with(view: View, seat: int) -> dict[str, Proposal]:
    """By ``rise``, ``decline`` and ``lower``, where each is open."""
    player, found = view.players[seat], {}
    level = player.level
    refusal = QCoreApplication.translate("Treaty", "They are told as this turn ends, and may offer again.")
    if level == WAR:
        return (
            {"decline": Proposal(QCoreApplication.translate("Treaty", "Refuse"), WAR, refusal)}
            if player.standing == "peace_asked"
            else {}
        )
    if player.asking_until is not None:
        follows = QCoreApplication.translate("Treaty", "It begins as this turn ends, unless they withdraw.")
        found["rise"] = Proposal(
            QCoreApplication.translate("Treaty", "Accept"), level + 1, f"{level_meaning(level + 1)} {follows}"
        )
        found["decline"] = Proposal(QCoreApplication.translate("Treaty", "Refuse"), level, refusal)
    elif player.offered_until is not None:
        found["decline"] = Proposal(
            QCoreApplication.translate("Treaty", "Withdraw the offer"),
            level,
            QCoreApplication.translate("Treaty", "The offer is void, even if they accept in this turn."),
        )
    elif level < ALLIANCE:
        follows = QCoreApplication.translate(
            "Treaty", "They are told as this turn ends, and have {n} turns to answer."
        )
        follows = follows.format(n=view.rules.diplomacy.offer_turns)
        words = QCoreApplication.translate("Treaty", "Offer: {level}").format(level=treaty_name(level + 1))
        found["rise"] = Proposal(words, level + 1, f"{level_meaning(level + 1)} {follows}")
    if level > EMBARGO:
        words = (
            QCoreApplication.translate("Treaty", "Embargo")
            if level - 1 == EMBARGO
            else QCoreApplication.translate("Treaty", "Step down")
        )
        follows = QCoreApplication.translate(
            "Treaty", "This needs no answer, and begins as the turn ends. To rise again takes you both."
        )
        found["lower"] = Proposal(words, level - 1, f"{level_meaning(level - 1)} {follows}")
    return found


def dealings(view: View, plan: Plan, seat: int) -> tuple[str, str, int | None]:
    """A title, its meaning, and the level that is in question, if any is."""
    player, wish = view.players[seat], proposed(plan, seat)
    level = player.level
    told = QCoreApplication.translate("Treaty", "They are told as this turn ends.")
    if wish is not None and wish < level:
        title, meaning, named = (
            QCoreApplication.translate("Treaty", "Stepping down: {level}"),
            level_meaning(wish),
            wish,
        )
    elif wish == level:
        return (
            QCoreApplication.translate("Treaty", "Refusing their offer")
            if player.offered_until is None
            else QCoreApplication.translate("Treaty", "Withdrawing your offer"),
            told,
            None,
        )
    elif wish is not None:
        title = (
            QCoreApplication.translate("Treaty", "Offering: {level}")
            if player.asking_until is None
            else QCoreApplication.translate("Treaty", "Accepting: {level}")
        )
        meaning, named = level_meaning(wish), wish
        if player.asking_until is None:
            meaning += " " + QCoreApplication.translate("Treaty", "It begins only if they accept.")
    elif player.asking_until is not None:
        title, named = QCoreApplication.translate("Treaty", "They offer: {level}"), level + 1
        meaning = (
            level_meaning(named)
            + " "
            + QCoreApplication.translate("Treaty", "Answer by turn {turn}.").format(turn=player.asking_until)
        )
    elif player.offered_until is not None:
        title, named = QCoreApplication.translate("Treaty", "You have offered: {level}"), level + 1
        meaning = QCoreApplication.translate("Treaty", "They have until turn {turn} to answer.").format(
            turn=player.offered_until
        )
    else:
        return level_name(level), level_meaning(level), None
    return title.format(level=(treaty_name if named > level else level_name)(named)), meaning, named


def awaits_answer(view: View, plan: Plan) -> bool:
    return any(
        proposed(plan, seat) is None
        and (player.asking_until is not None or (player.standing == "peace_asked" and seat in plan.war))
        for seat, player in enumerate(view.players)
    )
