"""Warnings of standing trades that cannot be made, and of crates that must pass an enemy."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.newworld.links import ToTrade
from dragons_client.games.newworld.trade.watch import watched
from dragons_client.games.newworld.trade.words import goods_text
from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.games.turns.concern import Concern
from dragons_client.theme.wording import plural
from shared.games.newworld.diplomacy.ladder import may_seize
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.quotes import Books
from shared.games.newworld.trade.seen import Crate
from shared.games.newworld.units.unit import SOLDIERS
from shared.games.newworld.view import SeenUnit, View
from shared.grid.geometry import distance


def trade_concern(view: View, plan: Plan) -> Concern | None:
    return _waylaid(view) or _stalled(view, plan)


def _waylaid(view: View) -> Concern | None:
    enemies = [unit for unit in view.seen_units if may_seize(view.players[unit.seat].level)]
    threats = [(crate, unit) for crate in view.trade.crates if (unit := _in_wait(view, crate, enemies))]
    if not threats:
        return None
    crate, unit = threats[0]
    headline = plural(
        len(threats),
        QCoreApplication.translate("Concerns", "A crate may be seized"),
        QCoreApplication.translate("Concerns", "{n} crates may be seized"),
    )
    detail = QCoreApplication.translate(
        "Concerns", "An enemy waits on the route of {cargo}. Your soldiers or ships there would escort it."
    )
    return Concern(headline, detail.format(cargo=goods_text(crate.cargo)), link=unit.area)


def _in_wait(view: View, crate: Crate, enemies: list[SeenUnit]) -> SeenUnit | None:
    able = [unit for unit in enemies if unit.kind in (("ship",) if crate.afloat else SOLDIERS)]
    if not able:
        return None
    reach, safe = view.rules.trade.unit_reach, watched(view, afloat=crate.afloat)
    exposed = [area for area in crate.way if area not in safe]
    return next((unit for unit in able for area in exposed if distance(unit.area, area) <= reach), None)


def _stalled(view: View, plan: Plan) -> Concern | None:
    quotes = Books(view, plan.trades).quotes
    stalled = [(quote.trade, quote.fault) for quote in quotes if quote.fault]
    colonies = {colony.id: colony for colony in view.colonies}
    if not stalled or stalled[0][0].colony not in colonies:
        return None
    colony, fault = colonies[stalled[0][0].colony], stalled[0][1]
    headline = plural(
        len(stalled),
        QCoreApplication.translate("Concerns", "A standing trade cannot be made"),
        QCoreApplication.translate("Concerns", "{n} standing trades cannot be made"),
    )
    detail = QCoreApplication.translate("Log", "{subject}: {reason}")
    return Concern(
        headline,
        detail.format(subject=colony.name, reason=refusal(fault)),
        QCoreApplication.translate("Concerns", "Cancel what waits"),
        replace(plan, trades=tuple(quote.trade for quote in quotes if not quote.fault)),
        link=ToTrade(colony.area),
    )
