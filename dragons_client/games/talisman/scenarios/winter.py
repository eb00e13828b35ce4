"""What the frost does to one seat's realm, and when, in words and on the map."""

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from dragons_client.games.talisman.map.charting import all_cities
from dragons_client.games.talisman.vocabulary import date
from dragons_client.scenarios.winter.frost import Frost
from dragons_client.theme.wording import number, plural
from shared.games.talisman.pieces import City
from shared.games.talisman.scenarios.winter import foresee_frost
from shared.games.talisman.view import View
from shared.grid.geometry import Area, disc
from shared.scenarios.stack import winter_sight
from shared.scenarios.winter.sight import WinterSight

translate = QCoreApplication.translate


def bites_from(view: View, area: Area) -> int | None:
    """The first month in which frost harms what the seat has there. None with no winter."""
    sight = winter_sight(view)
    return sight.bites_from(area, None if view.is_out else view.home) if sight else None


def bites(view: View, area: Area, months_on: int = 0) -> bool:
    month = bites_from(view, area)
    return month is not None and month <= view.month + months_on


def frostbitten(view: View, city: City, people: int) -> City:
    """The seat's city after this month's frost, if it has so many people by then."""
    after = replace(city, population=people)
    foresee_frost(view, after, view.month)
    return after


def next_advance(view: View, sight: WinterSight) -> int | None:
    return min((month for month in (*sight.rings, sight.hearths_fail) if month > view.month), default=None)


def frost_of(view: View) -> Frost | None:
    """The seat's own hearth is left bare while it holds."""
    if (sight := winter_sight(view)) is None:
        return None
    hearth = disc(view.home, sight.rules.hearth, sight.width, sight.height) & (not view.is_out)
    then = next_advance(view, sight) or view.month
    now, later = (
        sight.frozen(month) & ~np.logical_and(hearth, month < sight.hearths_fail)
        for month in (view.month, then)
    )
    label = translate("Winter", "Frost in {date}").format(date=date(then, short=True))
    return Frost(now, later & ~now, label, [city.area for city in all_cities(view)])


def outlook(view: View, sight: WinterSight) -> str:
    """Where the winter stands, in a few words."""
    then = next_advance(view, sight)
    if then is None:
        return translate("Winter", "All is frozen")
    if then == sight.hearths_fail:
        words = translate("Winter", "Hearths fail in {date}")
    elif sight.depth:
        words = translate("Winter", "Frost advances in {date}")
    else:
        words = translate("Winter", "Frost comes in {date}")
    return words.format(date=date(then, short=True))


def months_left(view: View, sight: WinterSight) -> str:
    left = sight.last_turn - view.month + 1
    if left < 1:
        return translate("Winter", "Winter is over")
    return plural(left, translate("Winter", "Last month!"), translate("Winter", "{n} months left"))


def fact_at(view: View, area: Area) -> str:
    """Empty with no winter."""
    sight, month = winter_sight(view), bites_from(view, area)
    if sight is None or month is None:
        return ""
    if month > view.month:
        sheltered = month > sight.freezes_in(area)
        words = (
            translate("Winter", "Sheltered until {date}")
            if sheltered
            else translate("Winter", "Freezes in {date}")
        )
        return words.format(date=date(month, short=True))
    if any(city.area == area for city in view.cities):
        return translate("Winter", "Frost: −{n}% people and defence").format(n=sight.rules.starving)
    return translate("Winter", "Frost: +{n} weariness a month").format(n=sight.rules.tiring)


def city_cost(view: View, city: City) -> str:
    """Empty until the frost bites there."""
    if not bites(view, city.area):
        return ""
    after = frostbitten(view, city, city.population)
    return translate("Winter", "Frost takes about {people} people and {defence} defence a month.").format(
        people=number(city.population - after.population),
        defence=city.defence - after.defence,
    )
