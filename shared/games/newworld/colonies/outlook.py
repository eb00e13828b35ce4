"""Colonies as a seat can judge them from its view alone, so that a refusal tells no secret."""

from shared.games.newworld.colonies.colony import Colony, ColonyOrders
from shared.games.newworld.colonies.forecast import Forecast, forecast, lodgers_in
from shared.games.newworld.colonies.sites import Country, founding_fault
from shared.games.newworld.view import View
from shared.grid.geometry import Area


def known_country(view: View) -> Country:
    rules = view.rules.colonies
    return Country(rules, view.chart, view.tribes, rules.plenty[view.terms.resources])


def found_fault(view: View, area: Area) -> str | None:
    centres = [each.area for each in view.colonies] + [each.area for each in view.seen_colonies]
    return founding_fault(known_country(view), area, centres, len(view.colonies))


def next_turn(view: View, colony: Colony, orders: ColonyOrders) -> Forecast:
    """Exact, unless units come or go, the colony is attacked, or prospectors strike gold."""
    return forecast(
        known_country(view),
        colony,
        orders.queue,
        lodgers=lodgers_in(colony, view.units),
        most_recruits=view.rules.most_units - len(view.units),
    )
