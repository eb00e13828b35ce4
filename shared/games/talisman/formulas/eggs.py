"""What heat costs, and what it does to an egg."""

from shared.games.talisman.pieces import HATCHED, Egg
from shared.games.talisman.rules import Rules


def heat_cost(rules: Rules, heat: int) -> int:
    """Gold a month. It climbs with the square, so the last degrees are the dearest."""
    low, high = rules.eggs.gold
    return low + (high - low) * heat * heat // 10_000


def warming(rules: Rules, heat: int) -> int:
    """Warmth gained in a month."""
    slow, fast = rules.eggs.months
    hundredths_of_months = 100 * slow + (fast - slow) * heat
    return -(-HATCHED * 100 // hundredths_of_months)


def heat_quality(rules: Rules, heat: int) -> int:
    best, worst = rules.eggs.quality
    return best + (worst - best) * heat // 100


def months_to_hatch(rules: Rules, egg: Egg, heat: int) -> int:
    return max(1, -(-(HATCHED - egg.warmth) // warming(rules, heat)))


def expected_quality(rules: Rules, egg: Egg, heat: int) -> int:
    """The hatchling's quality, in percent, if the heat stays so from now on."""
    return (egg.merit + (HATCHED - egg.warmth) * heat_quality(rules, heat)) // HATCHED
