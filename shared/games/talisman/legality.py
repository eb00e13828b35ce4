"""Why a well-formed order may not be given. Judged from the view alone, so a refusal tells no secret.

Each function returns a sentence, translated under the context ``Orders``, or None for a legal order.
"""

from shared.games.talisman.forecast import gold_left, mana_left
from shared.games.talisman.plan import Cast, CityOrders, DragonOrders, Gift, Nest, Plan, Research
from shared.games.talisman.targets import has_purpose, is_valid
from shared.games.talisman.view import View
from shared.games.uploads import name_fault
from shared.grid.terrain import WATER
from shared.translatable import QT_TRANSLATE_NOOP


def dragon_fault(view: View, orders: DragonOrders) -> str | None:
    chart, mission = view.chart, orders.resume if orders.mission == "rest" else orders.mission
    if not chart.contains(orders.goal) or (
        orders.waypoints and not all(map(chart.contains, orders.waypoints))
    ):
        return QT_TRANSLATE_NOOP("Orders", "That goal is off the map.")
    if mission == "rest":
        return QT_TRANSLATE_NOOP("Orders", "After its rest a dragon needs some other mission.")
    if mission == "patrol" and not set(orders.waypoints) - {orders.goal}:
        return QT_TRANSLATE_NOOP("Orders", "A patrol needs a waypoint besides its goal.")
    if orders.mission == "hunt":
        quarry = view.known_dragon(orders.quarry)
        if quarry is None or not view.is_hostile(quarry.seat):
            return QT_TRANSLATE_NOOP("Orders", "You know of no such rival dragon to hunt.")
    if mission not in ("hunt", "patrol", "explore") and chart.terrain_at(orders.goal) == WATER:
        return QT_TRANSLATE_NOOP("Orders", "No dragon can rest on water. Choose a goal on land.")
    if orders.mission == "conquer":
        city = view.city_at(orders.goal)
        if city is None or not view.is_hostile(city.seat):
            return QT_TRANSLATE_NOOP("Orders", "You know of no free or rival city to conquer there.")
    return name_fault(orders.rename)


def city_fault(view: View, orders: CityOrders) -> str | None:
    if max(orders.defence, orders.tech) > view.rules.cities.most_investment:
        return QT_TRANSLATE_NOOP("Orders", "No city can use that much investment in a month.")
    return name_fault(orders.rename)


def nest_fault(view: View, index: int, nest: Nest | None, earlier: list[Nest | None]) -> str | None:
    in_rack = False
    for egg in view.eggs:
        if egg.nest == index:
            if nest is None or nest.egg != egg.id:
                return QT_TRANSLATE_NOOP("Orders", "An egg that has been warmed must stay in its nest.")
            return None
        if nest and egg.nest is None and egg.id == nest.egg:
            in_rack = True
    if nest and (not in_rack or any(other and other.egg == nest.egg for other in earlier)):
        return QT_TRANSLATE_NOOP("Orders", "That egg is not in your rack.")
    return None


def research_fault(view: View, research: Research) -> str | None:
    if research.gold > view.rules.magic.most_gold or research.mana > view.rules.magic.most_mana:
        return QT_TRANSLATE_NOOP("Orders", "That budget is more than a laboratory can use in a month.")
    unknown = {study.spell: study.energy for study in view.studies if study.energy < study.needed}
    chosen = set(research.spells)
    if not chosen <= unknown.keys():
        return QT_TRANSLATE_NOOP("Orders", "That spell is not open to your research.")
    if len(chosen) < len(research.spells):
        return QT_TRANSLATE_NOOP("Orders", "A spell can be chosen only once.")
    if any(unknown[spell] for spell in unknown.keys() - chosen):
        return QT_TRANSLATE_NOOP("Orders", "A spell once begun cannot be dropped.")
    return None


def cast_fault(view: View, plan: Plan, cast: Cast) -> str | None:
    """Whether ``cast`` can be added to those that the plan has."""
    if view.is_out or cast.spell not in view.rules.spells:
        return QT_TRANSLATE_NOOP("Orders", "You have not researched that spell.")
    if not is_valid(view, plan, cast):
        return QT_TRANSLATE_NOOP("Orders", "That is not a valid target for the spell.")
    if not has_purpose(view, view.rules.spells[cast.spell]):
        return QT_TRANSLATE_NOOP("Orders", "There is no part for that spell to find just now.")
    if cast in plan.casts or (
        cast.target is not None and any((c.spell, c.target) == (cast.spell, cast.target) for c in plan.casts)
    ):
        return QT_TRANSLATE_NOOP("Orders", "A spell takes effect on one target only once a month.")
    if view.rules.spells[cast.spell].mana > mana_left(view, plan):
        return QT_TRANSLATE_NOOP("Orders", "You have too little mana left for that spell.")
    return None


def purchase_fault(view: View, plan: Plan, offer_id: int) -> str | None:
    offer = next((offer for offer in view.offers if offer.id == offer_id), None)
    if offer is None or offer_id in plan.purchases:
        return QT_TRANSLATE_NOOP("Orders", "No visitor offers that egg.")
    if offer.price > gold_left(view, plan):
        return QT_TRANSLATE_NOOP("Orders", "You have too little gold left for that.")
    return None


def gift_fault(view: View, plan: Plan, gift: Gift) -> str | None:
    if not _is_other_player(view, gift.to):
        return QT_TRANSLATE_NOOP("Orders", "A gift must go to another player who is still in the game.")
    if bool(gift.gold) == (gift.piece is not None):
        return QT_TRANSLATE_NOOP("Orders", "A gift is some gold, or else one egg, dragon or city.")
    if gift.gold > gold_left(view, plan):
        return QT_TRANSLATE_NOOP("Orders", "You have too little gold left for that.")
    if gift.piece is not None and gift.piece not in givable(view, plan):
        return QT_TRANSLATE_NOOP(
            "Orders", "You can give only a cold egg, a dragon with no part, or a city that is not your home."
        )
    return None


def givable(view: View, plan: Plan) -> list[int]:
    """The ids of the eggs, dragons and cities that could still be given away this month."""
    bound = {gift.piece for gift in plan.gifts} | {nest.egg for nest in plan.nests if nest}
    pieces = [egg.id for egg in view.eggs]
    pieces += [dragon.id for dragon in view.dragons if not dragon.parts]
    pieces += [city.id for city in view.cities if not city.home]
    return [piece for piece in pieces if piece not in bound]


def peace_fault(view: View, plan: Plan, seat: int) -> str | None:
    if seat in plan.peace or not _is_other_player(view, seat) or view.is_ally(seat):
        return QT_TRANSLATE_NOOP(
            "Orders", "A truce can be offered once, to a rival who is still in the game."
        )
    return None


def _is_other_player(view: View, seat: int) -> bool:
    in_game = seat < len(view.players) and view.players[seat].out_at is None
    return in_game and seat != view.seat and not view.is_out
