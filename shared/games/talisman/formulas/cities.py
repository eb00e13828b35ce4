"""A city's income, mood, growth and walls."""

from shared.games.talisman.pieces import City, charm_power
from shared.games.talisman.plan import CityOrders
from shared.games.talisman.rules import Rules


def income(rules: Rules, city: City, tax: int) -> int:
    loyal = 10_000 - city.uprising * rules.cities.uprising_income_cut
    charmed = max(0, 100 + charm_power(city.charms, "income")) if city.charms else 100
    return (
        city.population * tax * (100 + city.tech) * loyal * charmed // (rules.cities.people_a_coin * 10**10)
    )


def uprising_change(rules: Rules, tax: int) -> int:
    """Points a month, rounded away from zero, so that every tax but the calm one moves it."""
    over = tax - rules.cities.calm_tax
    points = -(-abs(over) // rules.cities.tax_a_point_of_uprising)
    return points if over > 0 else -points


def next_uprising(rules: Rules, city: City, tax: int, unrest: int = 0) -> int:
    """``unrest`` is what a vault adds."""
    return max(0, min(100, city.uprising + uprising_change(rules, tax) + unrest))


def levied_tax(rules: Rules, city: City, orders: CityOrders, unrest: int = 0) -> int:
    """The ordered tax, or a governor's: the highest that leaves no uprising, and none until one does."""
    if not orders.governed:
        return orders.tax
    rates = range(rules.cities.calm_tax, 0, -1)
    return next((tax for tax in rates if not next_uprising(rules, city, tax, unrest)), 0)


def next_population(rules: Rules, city: City, tax: int, terrain: int) -> int:
    per_mille = rules.cities.growth_tax - tax
    fertile = rules.terrain.of(terrain).growth if per_mille > 0 else 100
    grown = city.population + city.population * per_mille * fertile // 100_000
    return max(rules.cities.least_population, min(rules.cities.most_population, grown))


def natural_defence(rules: Rules, population: int) -> int:
    """What the people keep up, and repair, with no investment."""
    return min(rules.cities.most_defence, population // rules.cities.people_a_defence)


def walls(rules: Rules, defence: int, tech: int) -> tuple[int, int]:
    """A city's strength and armour in an assault that begins at ``defence``, which is also its health."""
    strength = rules.cities.strength + defence // rules.cities.defence_a_strength
    return strength * (100 + tech) // 100, tech // 2


def investment(rules: Rules, city: City, defence: int, tech: int) -> tuple[int, int]:
    """The gold that the city will really take for each: none for what cannot rise further."""
    return (defence if city.defence < rules.cities.most_defence else 0, tech if city.tech < 100 else 0)
