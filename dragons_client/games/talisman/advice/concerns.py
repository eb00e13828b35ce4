"""The things that a player is warned of, each in words and with its remedy."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.advice.attention import months_until_dry
from dragons_client.games.talisman.advice.duties import exploring, guards, idle, names, nearest_guard
from dragons_client.games.talisman.advice.thrift import thrifty
from dragons_client.games.talisman.scenarios.advice import flagship_concern
from dragons_client.games.talisman.scenarios.frost_advice import frost_concern
from dragons_client.games.turns.concern import Concern, Watch
from dragons_client.theme.wording import number, plural
from shared.games.talisman.edits import with_city, with_research
from shared.games.talisman.forecast import uprising_of
from shared.games.talisman.odds import threats
from shared.games.talisman.pieces import City
from shared.games.talisman.plan import Plan, Research
from shared.games.talisman.view import View

_MONTHS_TO_FLY_HOME = 2


def watches() -> list[Watch]:
    return [
        Watch("flagship", "flagship", QCoreApplication.translate("WarningsCard", "Your flagship seems safe")),
        Watch(
            "treasury",
            "coin",
            QCoreApplication.translate("WarningsCard", "The treasury will last the next few months"),
        ),
        Watch("home", "home", QCoreApplication.translate("WarningsCard", "Your home is looked after")),
        Watch(
            "rebellion", "fist", QCoreApplication.translate("WarningsCard", "Your cities are looked after")
        ),
        Watch("frost", "snow", QCoreApplication.translate("WarningsCard", "The frost spares you for now")),
        Watch("idle", "dragon", QCoreApplication.translate("WarningsCard", "No dragon is idle")),
        Watch("research", "book", QCoreApplication.translate("WarningsCard", "No research is wasted")),
    ]


def concerns(view: View, plan: Plan) -> dict[str, Concern]:
    found: dict[str, Concern | None] = {
        "flagship": flagship_concern(view, plan),
        "treasury": _treasury(view, plan),
        "home": _home(view, plan),
        "rebellion": _rebellion(view, plan),
        "frost": frost_concern(view, plan),
        "idle": _idle(view, plan),
        "research": _research(plan),
    }
    return {topic: concern for topic, concern in found.items() if concern}


def _treasury(view: View, plan: Plan) -> Concern | None:
    if (months := months_until_dry(view, plan)) is None:
        return None
    headline = plural(
        months,
        QCoreApplication.translate("Concerns", "The treasury runs dry this month"),
        QCoreApplication.translate("Concerns", "The treasury runs dry in {n} months"),
    )
    remedy, cuts = thrifty(view, plan)
    if not cuts:
        detail = QCoreApplication.translate("Concerns", "Nothing is left to cut. Take a city, or tax harder.")
        return Concern(headline, detail, grave=True)
    if months_until_dry(view, remedy) is None:
        detail = QCoreApplication.translate("Concerns", "The cure: {cuts}.")
    else:
        detail = QCoreApplication.translate("Concerns", "It helps, but is not enough, to: {cuts}.")
    action = QCoreApplication.translate("Concerns", "Save gold")
    return Concern(headline, detail.format(cuts=", ".join(cuts)), action, remedy, grave=True)


def _home(view: View, plan: Plan) -> Concern | None:
    if view.month + _MONTHS_TO_FLY_HOME <= view.terms.safe_months or guards(view, plan, view.home):
        return None
    if not any(view.is_hostile(seat) and each.out_at is None for seat, each in enumerate(view.players)):
        return None
    headline = QCoreApplication.translate("Concerns", "Your home is unguarded")
    if near := len(threats(view, view.home)):
        detail = plural(
            near,
            QCoreApplication.translate("Concerns", "A rival dragon is near. If home falls, you are out."),
            QCoreApplication.translate("Concerns", "{n} rival dragons are near. If home falls, you are out."),
        )
    else:
        detail = QCoreApplication.translate("Concerns", "Only its walls defend it. If it falls, you are out.")
    if (guard := nearest_guard(view, plan, view.home)) is None:
        return Concern(headline, detail, grave=bool(near))
    action = QCoreApplication.translate("Concerns", "Call {dragon} home").format(dragon=guard[0].name)
    return Concern(headline, detail, action, guard[1], bool(near))


def _rebellion(view: View, plan: Plan) -> Concern | None:
    restless = [city for city in view.cities if _is_neglected(view, plan, city)]
    if not restless:
        return None
    worst = max(restless, key=lambda city: (city.home, uprising_of(view, city, plan.cities[city.id])))
    headline = plural(
        len(restless),
        QCoreApplication.translate("Concerns", "{city} may rebel"),
        QCoreApplication.translate("Concerns", "{n} cities may rebel"),
        city=worst.name,
    )
    detail = QCoreApplication.translate("Concerns", "Uprising in {city} will be {chance}%.").format(
        city=worst.name, chance=uprising_of(view, worst, plan.cities[worst.id])
    )
    if ungoverned := [city for city in restless if not plan.cities[city.id].governed]:
        for city in ungoverned:
            plan = with_city(plan, city.id, replace(plan.cities[city.id], governed=True))
        action = plural(
            len(ungoverned),
            QCoreApplication.translate("Concerns", "Appoint a governor"),
            QCoreApplication.translate("Concerns", "Appoint {n} governors"),
        )
        return Concern(headline, detail, action, plan, grave=True)
    if (guard := nearest_guard(view, plan, worst.area)) is None:
        return Concern(headline, detail, grave=True)
    action = QCoreApplication.translate("Concerns", "Send {dragon} to guard").format(dragon=guard[0].name)
    return Concern(headline, detail, action, guard[1], grave=True)


def _is_neglected(view: View, plan: Plan, city: City) -> bool:
    """A governor who is calming a city is enough, except at home, whose loss ends the game."""
    orders = plan.cities[city.id]
    uprising = uprising_of(view, city, orders)
    if not uprising or any(gift.piece == city.id for gift in plan.gifts):
        return False
    guarding = guards(view, plan, city.area)
    if orders.governed:
        return not guarding and (city.home or uprising >= city.uprising)
    return all(dragon.area != city.area for dragon in guarding)


def _idle(view: View, plan: Plan) -> Concern | None:
    if not (dragons := idle(view, plan)):
        return None
    headline = plural(
        len(dragons),
        QCoreApplication.translate("Concerns", "A dragon is idle"),
        QCoreApplication.translate("Concerns", "{n} dragons are idle"),
    )
    detail = QCoreApplication.translate("Concerns", "Not needed on guard: {dragons}")
    action = QCoreApplication.translate("Concerns", "Send to explore")
    return Concern(headline, detail.format(dragons=names(dragons)), action, exploring(view, plan, dragons))


def _research(plan: Plan) -> Concern | None:
    research = plan.research
    if research.spells or not (research.gold or research.mana):
        return None
    detail = QCoreApplication.translate("Concerns", "{gold} gold and {mana} mana a month go to no spell.")
    return Concern(
        QCoreApplication.translate("Concerns", "The research budget is wasted"),
        detail.format(gold=number(research.gold), mana=number(research.mana)),
        QCoreApplication.translate("Concerns", "Stop spending"),
        with_research(plan, Research()),
    )
