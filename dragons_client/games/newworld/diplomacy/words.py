"""The names of the levels of standing and what each brings, and the mother country's name and arms."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from dragons_client.games.newworld.vocabulary import standing_name
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, FRIENDSHIP, NEUTRAL, PACT, WAR
from shared.games.newworld.view import Player

LEVEL_ICONS = {
    WAR: "sword",
    EMBARGO: "lock",
    NEUTRAL: "peace",
    PACT: "scales",
    FRIENDSHIP: "map",
    ALLIANCE: "eye",
}


class _RoyalArms(Arms):
    @property
    def field(self) -> QColor:
        """Scarlet, which no player can have."""
        return QColor("#C4211B")


ROYAL_ARMS = _RoyalArms(0, 9)


def level_name(level: int) -> str:
    return {
        WAR: standing_name("war"),
        EMBARGO: QCoreApplication.translate("Treaty", "Embargo"),
        NEUTRAL: standing_name("peace"),
        PACT: QCoreApplication.translate("Treaty", "Trade pact"),
        FRIENDSHIP: QCoreApplication.translate("Treaty", "Friendship"),
        ALLIANCE: QCoreApplication.translate("Treaty", "Alliance"),
    }[level]


def standing_of(player: Player) -> str:
    """Empty where the reader is not told."""
    if player.standing == "peace":
        return level_name(player.level)
    return standing_name(player.standing) if player.standing else ""


def treaty_name(level: int) -> str:
    """Of the offer that rises to it."""
    return QCoreApplication.translate("Treaty", "No embargo") if level == NEUTRAL else level_name(level)


def level_effect(level: int) -> str:
    """What it adds to the level that is next nearer to neutral."""
    return {
        WAR: QCoreApplication.translate("Treaty", "Also: either may attack, and bar the other’s way."),
        EMBARGO: QCoreApplication.translate("Treaty", "No market trade, and crates may be seized."),
        NEUTRAL: QCoreApplication.translate("Treaty", "Market trade, with tariffs if either levies them."),
        PACT: QCoreApplication.translate("Treaty", "Market trade, and no tariffs on each other."),
        FRIENDSHIP: QCoreApplication.translate("Treaty", "Also: you share your charts."),
        ALLIANCE: QCoreApplication.translate("Treaty", "Also: each sees all that the other sees."),
    }[level]


def level_meaning(level: int) -> str:
    return {
        WAR: QCoreApplication.translate(
            "Treaty", "Either of you may attack the other’s units, and take or burn its colonies."
        ),
        EMBARGO: QCoreApplication.translate(
            "Treaty",
            "You cannot trade on the market, and either may seize the other’s crates. Neither can attack.",
        ),
        NEUTRAL: QCoreApplication.translate(
            "Treaty", "Neither of you can attack the other. A declaration of war gives one turn’s warning."
        ),
        PACT: QCoreApplication.translate(
            "Treaty", "You trade on the market, and neither levies a tariff on the other’s crates."
        ),
        FRIENDSHIP: QCoreApplication.translate(
            "Treaty",
            "You share your charts, and levy no tariffs on each other. What is charted is never forgotten.",
        ),
        ALLIANCE: QCoreApplication.translate(
            "Treaty",
            "Each of you sees every unit and colony that the other sees, shares charts, and "
            "levies no tariffs.",
        ),
    }[level]


def royal_army_name() -> str:
    return QCoreApplication.translate("Treaty", "Royal Army")
