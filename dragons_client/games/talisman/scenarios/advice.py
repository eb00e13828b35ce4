"""The warning of a flagship in danger."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.advice.attention import months_until_dry
from dragons_client.games.talisman.advice.duties import guards, kept
from dragons_client.games.talisman.advice.thrift import thrifty
from dragons_client.games.talisman.map.journeys import Journeys
from dragons_client.games.turns.concern import Concern
from dragons_client.theme.wording import plural
from shared.games.talisman.edits import resting, sent_to, with_dragon
from shared.games.talisman.formulas.dragons import full_health_of
from shared.games.talisman.odds import Oddsmaker
from shared.games.talisman.pieces import Dragon
from shared.games.talisman.plan import Plan
from shared.games.talisman.scenarios.flagship import breaks_leash, own_flagship, rivals_in_reach
from shared.games.talisman.view import View
from shared.grid.geometry import distance

translate = QCoreApplication.translate
_SAFE_ODDS = 70
_HASTE = 60
"""In percent, as Tailwind gives. The view has that spell only for a player who has researched it."""


def flagship_concern(view: View, plan: Plan) -> Concern | None:
    """The gravest thing that is wrong. It stays grave only while an order could still help."""
    if (flagship := own_flagship(view)) is None:
        return None
    checks = (_given, _starving, _gambling, _hunted, _wounded, _straying, _shadowed)
    found = [concern for check in checks if (concern := check(view, plan, flagship))]
    return next((each for each in found if each.remedy), found[0] if found else None)


def _given(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    gifts = tuple(gift for gift in plan.gifts if gift.piece != flagship.id)
    if gifts == plan.gifts:
        return None
    return Concern(
        translate("Concerns", "You are giving your flagship away"),
        translate("Concerns", "You will be out as this month ends."),
        translate("Concerns", "Keep {dragon}").format(dragon=flagship.name),
        replace(plan, gifts=gifts),
        grave=True,
    )


def _starving(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    if not flagship.hunger:
        return None
    headline = translate("Concerns", "Your flagship went unfed")
    if months_until_dry(view, plan) != 1:
        return Concern(headline, translate("Concerns", "There is gold to feed it this month."))
    remedy, cuts = thrifty(view, plan)
    detail = translate("Concerns", "If {dragon} deserts, you are out.").format(dragon=flagship.name)
    return Concern(headline, detail, translate("Concerns", "Save gold"), remedy if cuts else None, grave=True)


def _gambling(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    odds = Oddsmaker(view, Journeys(view).legs).odds(plan, [flagship])
    if odds is None or odds.chance >= _SAFE_ODDS:
        return None
    detail = translate("Concerns", "It has about {chance}% to win. If it dies, you are out.")
    if odds.chance < 5:
        detail = translate("Concerns", "It has almost no chance. If it dies, you are out.")
    headline = translate("Concerns", "Your flagship is sent into a risky attack")
    return _called_home(view, plan, flagship, headline, detail.format(chance=odds.chance // 5 * 5))


def _hunted(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    if not (rivals := rivals_in_reach(view)):
        return None
    headline = translate("Concerns", "Your flagship is in danger")
    detail = plural(
        len(rivals),
        translate("Concerns", "A rival dragon can reach {dragon} this month."),
        translate("Concerns", "{n} rival dragons can reach {dragon} this month."),
        dragon=flagship.name,
    )
    at_home = guards(view, plan, view.home)
    if flagship not in at_home:
        return _called_home(view, plan, flagship, headline, detail)
    free = [dragon for dragon in kept(view, plan) if dragon not in at_home]
    wanted = sorted(free, key=lambda dragon: distance(dragon.area, view.home))
    wanted = wanted[: max(0, len(rivals) + 1 - len(at_home))]
    if not wanted:
        return Concern(translate("Concerns", "Rivals are near your flagship"), detail)
    for dragon in wanted:
        plan = with_dragon(plan, dragon.id, sent_to(view, plan.dragons[dragon.id], view.home))
    action = plural(
        len(wanted), translate("Concerns", "Call a guard home"), translate("Concerns", "Call {n} guards home")
    )
    return Concern(headline, detail, action, plan, grave=True)


def _wounded(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    if 2 * flagship.health >= full_health_of(view.rules, flagship):
        return None
    headline = translate("Concerns", "Your flagship is badly hurt")
    detail = translate("Concerns", "{dragon} has under half its health. It heals fastest at home.")
    detail = detail.format(dragon=flagship.name)
    if flagship in guards(view, plan, view.home):
        return Concern(headline, detail)
    remedy = with_dragon(plan, flagship.id, resting(plan.dragons[flagship.id]))
    return Concern(headline, detail, translate("Concerns", "Rest at home"), remedy, grave=True)


def _straying(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    if not breaks_leash(view, flagship.id, plan.dragons[flagship.id]):
        return None
    headline = translate("Concerns", "Your flagship is sent past its leash")
    detail = translate("Concerns", "It will be pulled back to the chain, and lose its goal.")
    return _called_home(view, plan, flagship, headline, detail)


def _shadowed(view: View, plan: Plan, flagship: Dragon) -> Concern | None:
    """Not grave, as few rivals are hastened."""
    if flagship in guards(view, plan, view.home) or not (rivals := rivals_in_reach(view, _HASTE)):
        return None
    headline = translate("Concerns", "Rivals are near your flagship")
    detail = plural(
        len(rivals),
        translate("Concerns", "If a spell speeds it, a rival dragon can reach {dragon} this month."),
        translate("Concerns", "If spells speed them, {n} rival dragons can reach {dragon} this month."),
        dragon=flagship.name,
    )
    return _called_home(view, plan, flagship, headline, detail, grave=False)


def _called_home(
    view: View, plan: Plan, flagship: Dragon, headline: str, detail: str, grave: bool = True
) -> Concern:
    if flagship.area == view.home:
        action = translate("Concerns", "Keep {dragon} home")
    else:
        action = translate("Concerns", "Call {dragon} home")
    remedy = with_dragon(plan, flagship.id, sent_to(view, plan.dragons[flagship.id], view.home))
    return Concern(headline, detail, action.format(dragon=flagship.name), remedy, grave)
