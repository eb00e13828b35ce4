"""The warning of dragons and cities that the frost harms, or soon will."""

from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.advice.duties import kept, names
from dragons_client.games.talisman.scenarios.winter import bites, bites_from
from dragons_client.games.talisman.vocabulary import date
from dragons_client.games.turns.concern import Concern
from dragons_client.theme.wording import plural
from shared.games.talisman.edits import sent_to, with_dragon
from shared.games.talisman.flight import stops
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.scenarios.stack import winter_sight

translate = QCoreApplication.translate
_MONTHS_OF_WARNING = 3


def frost_concern(view: View, plan: Plan) -> Concern | None:
    if (sight := winter_sight(view)) is None:
        return None
    if exposed := _exposed(view, plan):
        headline = plural(
            len(exposed),
            translate("Concerns", "A dragon is left out in the frost"),
            translate("Concerns", "{n} dragons are left out in the frost"),
        )
        detail = translate("Concerns", "{n} weariness a month, for: {dragons}")
        detail = detail.format(n=sight.rules.tiring, dragons=names(exposed))
        for dragon in exposed:
            plan = with_dragon(plan, dragon.id, sent_to(view, plan.dragons[dragon.id], view.home))
        return Concern(headline, detail, translate("Concerns", "Call to the hearth"), plan)
    soon = [c for c in view.cities if bites(view, c.area, _MONTHS_OF_WARNING) and not bites(view, c.area)]
    if not (cities := soon or [city for city in view.cities if bites(view, city.area)]):
        return None
    if soon:
        one = translate("Concerns", "The frost reaches {city} in {date}")
        many = translate("Concerns", "The frost reaches {n} cities, from {date}")
    else:
        one, many = (
            translate("Concerns", "{city} is starving"),
            translate("Concerns", "{n} cities are starving"),
        )
    month = min(bites_from(view, city.area) or 0 for city in cities)
    detail = translate("Concerns", "Frost takes {n}% of people and defence a month. The middle freezes last.")
    headline = plural(len(cities), one, many, city=cities[0].name, date=date(month))
    return Concern(headline, detail.format(n=sight.rules.starving))


def _exposed(view: View, plan: Plan) -> list[Dragon]:
    """Those set to stay in frozen open country, while home would shelter them."""
    if bites(view, view.home, 1):
        return []
    return [
        dragon
        for dragon in kept(view, plan)
        if (orders := plan.dragons[dragon.id]).mission == "guard"
        and bites(view, goal := stops(orders, view.home)[-1])
        and view.city_at(goal) is None
    ]
