"""The warning of a flagship in danger."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.links import ToUnit
from dragons_client.games.turns.concern import Concern
from shared.games.newworld.plan import Plan
from shared.games.newworld.scenarios.flagship import breaks_leash, is_past_leash, own_flagship, threats
from shared.games.newworld.units.unit import UnitOrders
from shared.games.newworld.view import View


def flagship_concern(view: View, plan: Plan) -> Concern | None:
    """The gravest thing that is wrong."""
    if (ship := own_flagship(view)) is None:
        return None
    orders, link = UnitOrders() if plan.halted else plan.units[ship.id], ToUnit(ship.id, ship.area)
    anchored = replace(plan, units=plan.units | {ship.id: UnitOrders("wait", ship.area)})
    stay = QCoreApplication.translate("Concerns", "Keep it at anchor")
    pulled = QCoreApplication.translate("Concerns", "It will be pulled back to the chain.")
    if orders.mission == "destroy":
        detail = QCoreApplication.translate("Concerns", "If it is sunk, you are out.")
        return Concern(
            QCoreApplication.translate("Concerns", "Your flagship is sent into battle"),
            detail,
            stay,
            anchored,
            True,
            link,
        )
    if threats(view):
        detail = QCoreApplication.translate(
            "Concerns", "An enemy ship can reach it. Escorts must share its square."
        )
        return Concern(
            QCoreApplication.translate("Concerns", "Your flagship is in danger"),
            detail,
            grave=True,
            link=link,
        )
    if breaks_leash(view, ship.id, orders):
        return Concern(
            QCoreApplication.translate("Concerns", "Your flagship is sent past its leash"),
            pulled,
            stay,
            anchored,
            True,
            link,
        )
    stepped = [step.area for step in plan.steps if step.unit == ship.id]
    if stepped and orders.mission == "wait" and is_past_leash(view, ship.id, stepped[-1]):
        return Concern(
            QCoreApplication.translate("Concerns", "Your flagship has stepped past its leash"),
            pulled,
            grave=True,
            link=link,
        )
    return None
