"""What needs the player's attention: the tabs that wear a badge, and a treasury that is running dry."""

from dragons_client.games.talisman.eggs.outlook import outlook, racked
from shared.games.talisman.forecast import ledgers, mana_left
from shared.games.talisman.legality import purchase_fault
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View

_MONTHS_OF_WARNING = 3


def badges(view: View, plan: Plan) -> set[str]:
    """The keys of the tabs on which something lies idle or is going wrong."""
    research, months = plan.research, months_until_dry(view, plan)
    funded = bool(research.gold or research.mana)
    can_study = any(not study.known for study in view.studies)
    needs = {
        "realm": months == 1,
        # One more egg is bad advice to a player who cannot pay for those already warm.
        "eggs": (None in plan.nests and bool(racked(view, plan)) and months is None)
        or (months is not None and outlook(view, plan).eggs_lost > 0)
        or (months is None and any(purchase_fault(view, plan, offer.id) is None for offer in view.offers)),
        "research": not funded if research.spells else funded or (can_study and months is None),
        "spells": bool(view.rules.spells) and mana_left(view, plan) >= view.rules.magic.most_mana,
    }
    return {key for key, needed in needs.items() if needed}


def months_until_dry(view: View, plan: Plan) -> int | None:
    """1 if this month's bills cannot be paid; None if the next few can."""
    coming = ledgers(view, plan, _MONTHS_OF_WARNING)
    return len(coming) if coming[-1].unpaid else None
