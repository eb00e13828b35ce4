"""Colonies as a seat can judge them from its view alone, so that a refusal tells no secret."""

from msgspec.structs import replace

from shared.games.newworld.colonies.colony import Colony, ColonyOrders
from shared.games.newworld.colonies.forecast import Forecast, forecast, lodgers_in
from shared.games.newworld.colonies.sites import Country, founding_fault
from shared.games.newworld.plan import Plan
from shared.games.newworld.trade.forecast import TradeForecast
from shared.games.newworld.view import View
from shared.grid.geometry import Area


def known_country(view: View) -> Country:
    rules = view.rules.colonies
    return Country(rules, view.chart, view.tribes, rules.plenty[view.terms.resources])


def found_fault(view: View, area: Area) -> str | None:
    centres = [each.area for each in view.colonies] + [each.area for each in view.seen_colonies]
    return founding_fault(known_country(view), area, centres, len(view.colonies))


def next_turn(view: View, colony: Colony, orders: ColonyOrders, plan: Plan | None = None) -> Forecast:
    """Exact, unless units come or go, the colony is attacked, or prospectors strike gold.

    ``plan`` gives the trades, which are foreseen as ``TradeForecast`` says.
    """
    traffic = TradeForecast(view, colony.id, plan)
    opened = traffic.opened(colony, view.turn)
    ahead = forecast(
        known_country(view),
        opened,
        orders.queue,
        lodgers=lodgers_in(colony, view.units),
        most_recruits=view.rules.most_units - len(view.units),
    )
    later = traffic.closed(ahead.colony, view.turn)
    traded = later.stores - ahead.colony.stores + opened.stores - colony.stores
    return replace(ahead, colony=later, traded=traded)
