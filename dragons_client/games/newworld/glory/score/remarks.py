"""What is worth saying, this turn, beside a line of the player's own points."""

from PySide6.QtCore import QCoreApplication

from dragons_client.theme.wording import number, plural, signed
from shared.games.newworld.glory.points import peaceful_levels
from shared.games.newworld.view import View


def remarks(view: View) -> dict[str, str]:
    """By activity or ability."""
    points, rules = view.points, view.rules.glory.abilities
    calm = peaceful_levels(rules, view.colonies, view.units) * rules.pacifist_level
    pacifist = QCoreApplication.translate("Remarks", "As things stand, {points} a turn.")
    trickster = QCoreApplication.translate("Remarks", "Rivals think that you have {points}.")
    gambler = QCoreApplication.translate(
        "Remarks", "Reach {score} by turn {turn}, or the bank counts against you."
    )
    rising = QCoreApplication.translate("Remarks", "Those for independence go if the rising is put down.")
    return {
        "diplomacy": rising if any(army.against == view.seat for army in view.royal_armies) else "",
        "colonies": _income(view),
        "exploration": _finds(view),
        "pacifist": pacifist.format(points=signed(calm)),
        "trickster": trickster.format(points=number(points.public)),
        "gambler": gambler.format(score=number(view.terms.winning_score), turn=view.terms.last_turn),
    }


def _income(view: View) -> str:
    if not view.colonies:
        return QCoreApplication.translate("Remarks", "You have no colony to earn them.")
    points = sum(colony.level for colony in view.colonies) * view.rules.points.centre_level
    words = (
        QCoreApplication.translate("Remarks", "You now earn {points} a turn, before your bonus.")
        if view.charter.bonus("colonies")
        else QCoreApplication.translate("Remarks", "You now earn {points} a turn.")
    )
    return words.format(points=number(points))


def _finds(view: View) -> str:
    found = sum(mark.finder == view.seat for mark in view.landmarks)
    one = QCoreApplication.translate("Remarks", "You were first to one landmark.")
    many = QCoreApplication.translate("Remarks", "You were first to {n} landmarks.")
    return plural(found, one, many) if found else ""
