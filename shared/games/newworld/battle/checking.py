"""Why a take or destroy mission cannot be given, judged from the view alone."""

from shared.games.newworld.units.unit import Unit, UnitOrders
from shared.games.newworld.view import View
from shared.translatable import QT_TRANSLATE_NOOP

NO_TARGET = QT_TRANSLATE_NOOP("Orders", "There is no such target in sight.")
AT_PEACE = QT_TRANSLATE_NOOP("Orders", "You are not at war with its owner.")
NOT_A_PLACE = QT_TRANSLATE_NOOP("Orders", "Only a colony or a village can be taken.")
ONLY_SHIPS = QT_TRANSLATE_NOOP("Orders", "A ship can attack only another ship.")
ONLY_BY_SHIP = QT_TRANSLATE_NOOP("Orders", "Only a ship can attack a ship.")
NO_SOLDIERS = QT_TRANSLATE_NOOP("Orders", "A leader needs soldiers to attack.")


def attack_fault(view: View, unit: Unit, orders: UnitOrders) -> str | None:
    quarry = next((each for each in view.seen_units if each.id == orders.target), None)
    owned = quarry or next((each for each in view.seen_colonies if each.id == orders.target), None)
    invader = any(each.id == orders.target for each in view.invaders)
    if not (owned or invader) and all(tribe.id != orders.target for tribe in view.tribes):
        # A chase goes on to where the target was last seen.
        chasing = (orders.mission, orders.target) == (unit.orders.mission, unit.orders.target)
        return None if chasing else NO_TARGET
    if (quarry or invader) and orders.mission == "take":
        return NOT_A_PLACE
    if (unit.kind == "ship") != (quarry is not None and quarry.kind == "ship"):
        return ONLY_SHIPS if unit.kind == "ship" else ONLY_BY_SHIP
    if owned and not view.is_at_war(owned.seat):
        return AT_PEACE
    return None
