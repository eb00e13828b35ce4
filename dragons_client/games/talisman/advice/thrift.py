"""The mildest cuts that keep the treasury from running dry."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.advice.attention import months_until_dry
from dragons_client.games.talisman.advice.duties import exploring, idle
from dragons_client.games.talisman.eggs.outlook import cooled
from shared.games.talisman.forecast import tax_of
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View

_SHARES_KEPT = (75, 50, 25, 0)


def thrifty(view: View, plan: Plan) -> tuple[Plan, list[str]]:
    """The plan after as many cuts as it takes, or all of them, and the name of each that was made."""
    cuts: tuple[tuple[Callable[[View, Plan], Iterator[Plan]], str], ...] = (
        (_raise_low_taxes, QCoreApplication.translate("Thrift", "raise low taxes")),
        (_invest_less, QCoreApplication.translate("Thrift", "invest less")),
        (_research_less, QCoreApplication.translate("Thrift", "spend less on research")),
        (_cool_nests, QCoreApplication.translate("Thrift", "lower the heat")),
        (_empty_home, QCoreApplication.translate("Thrift", "send idle dragons from home")),
        (_keep_gold, QCoreApplication.translate("Thrift", "buy and give nothing")),
    )
    made: list[str] = []
    for cut, name in cuts:
        before = plan
        for plan in cut(view, before):
            if plan != before and months_until_dry(view, plan) is None:
                return plan, [*made, name]
        if plan != before:
            made.append(name)
    return plan, made


def _raise_low_taxes(view: View, plan: Plan) -> Iterator[Plan]:
    cities = dict(plan.cities)
    for city in view.cities:
        governed = replace(cities[city.id], governed=True)
        if tax_of(view, city, governed) > tax_of(view, city, cities[city.id]):
            cities[city.id] = governed
    yield replace(plan, cities=cities)


def _invest_less(view: View, plan: Plan) -> Iterator[Plan]:
    for share in _SHARES_KEPT:
        cities = {
            key: replace(orders, defence=orders.defence * share // 100, tech=orders.tech * share // 100)
            for key, orders in plan.cities.items()
        }
        yield replace(plan, cities=cities)


def _research_less(view: View, plan: Plan) -> Iterator[Plan]:
    for share in _SHARES_KEPT:
        yield replace(plan, research=replace(plan.research, gold=plan.research.gold * share // 100))


def _cool_nests(view: View, plan: Plan) -> Iterator[Plan]:
    return (cooled(plan, limit) for limit in _SHARES_KEPT)


def _empty_home(view: View, plan: Plan) -> Iterator[Plan]:
    yield exploring(view, plan, [dragon for dragon in idle(view, plan) if dragon.area == view.home])


def _keep_gold(view: View, plan: Plan) -> Iterator[Plan]:
    yield replace(plan, purchases=(), gifts=tuple(gift for gift in plan.gifts if not gift.gold))
