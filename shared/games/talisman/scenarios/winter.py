"""What a month of frost does to a city, on the server and in a forecast."""

from shared.games.talisman.pieces import City
from shared.games.talisman.rules import Rules
from shared.games.talisman.view import View
from shared.scenarios.stack import winter_sight
from shared.scenarios.winter.sight import WinterSight


def starve(rules: Rules, frost: WinterSight, city: City) -> int:
    """Returns the people that it lost."""
    before = city.population
    city.population = max(min(before, rules.cities.least_population), frost.starved(before))
    city.defence = frost.starved(city.defence)
    return before - city.population


def foresee_frost(view: View, city: City, month: int) -> None:
    """Does to a copy of an own city what that month's frost will."""
    if (frost := winter_sight(view)) and frost.bites_from(city.area, view.home) <= month:
        starve(view.rules, frost, city)
