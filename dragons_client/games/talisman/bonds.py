"""How another player stands with the viewer, in an icon and in words, so that colour is not the only cue."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.screen import Wizard
from shared.games.talisman.pieces import City
from shared.games.talisman.view import KnownCity, View


def bond_icon(view: View, seat: int | None) -> str:
    """Empty for the viewer and for enemies."""
    if seat == view.seat or view.is_hostile(seat):
        return ""
    return "heart" if view.is_ally(seat) else "scales"


def bond(view: View, seat: int) -> str:
    """Empty for the viewer and for enemies."""
    if not bond_icon(view, seat):
        return ""
    if view.is_ally(seat):
        return QCoreApplication.translate("Bonds", "ally")
    if view.players[seat].truce == "ending":
        return QCoreApplication.translate("Bonds", "truce ending")
    return QCoreApplication.translate("Bonds", "truce")


def owner_of(view: View, wizards: Sequence[Wizard], city: City | KnownCity) -> str:
    if city.seat is None:
        return QCoreApplication.translate("Bonds", "A free city")
    if city.seat == view.seat and city.home:
        return QCoreApplication.translate("Bonds", "Your home")
    if city.seat == view.seat:
        return QCoreApplication.translate("Bonds", "Your city")
    if city.home:
        words = QCoreApplication.translate("Bonds", "Home of {wizard}")
    else:
        words = QCoreApplication.translate("Bonds", "Held by {wizard}")
    return words.format(wizard=styled(view, wizards, city.seat))


def styled(view: View, wizards: Sequence[Wizard], seat: int) -> str:
    """As in "Ada (ally)"; an enemy has only a name."""
    if tie := bond(view, seat):
        return QCoreApplication.translate("Bonds", "{wizard} ({bond})").format(
            wizard=wizards[seat].name, bond=tie
        )
    return wizards[seat].name
