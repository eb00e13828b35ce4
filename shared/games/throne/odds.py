"""The exact odds of an attack, from the attacker's view alone, so they can tell no hidden count."""

from bisect import bisect_left
from itertools import accumulate
from math import exp, lgamma, log

from msgspec import Struct

from shared.games.throne.formulas import most_turned_back, round_chance
from shared.games.throne.rules import Rules
from shared.games.throne.terrain import Terrain
from shared.games.throne.view import View

_EVEN = 0.5 - 1e-9


class Odds(Struct, frozen=True):
    round_chance: int
    """Percent, for the attacker."""
    win: float | None
    """The chance, 0 to 1, of taking the square, its mountain or swamp included. None for a hidden forest."""
    beats: int | None
    """Only for a hidden forest: the most defenders that these troops beat at even odds or better."""


def attack_odds(view: View, source: int, target: int, troops: int) -> Odds | None:
    """None where the move is sure to start no battle."""
    defenders, ground = view.troops[target], view.terrain[target]
    if not view.is_rival(view.owners[target]) or defenders == 0 or troops < 1:
        return None
    chance = round_chance(view.rules, view.terrain[source], ground)
    if defenders is None:
        return Odds(chance, None, beaten_at_even_odds(troops, chance))
    wins = _win_chances(troops, defenders, chance)
    win = sum(share * wins[arrived] for arrived, share in _arrivals(view.rules, ground, troops))
    return Odds(chance, min(1.0, win), None)


def win_chance(attackers: int, defenders: int, chance: int) -> float:
    """Of a battle in which the attacker wins ``chance`` percent of the rounds."""
    return _win_chances(attackers, defenders, chance)[attackers] if defenders else 1.0


def beaten_at_even_odds(attackers: int, chance: int) -> int:
    too_many = range(1, attackers * chance // (100 - chance) + 100)
    return bisect_left(too_many, True, key=lambda count: win_chance(attackers, count, chance) < _EVEN)


def _win_chances(attackers: int, defenders: int, chance: int) -> list[float]:
    """For 0 to ``attackers`` troops: a negative binomial sum, in logarithms so that no term overflows."""
    base, loss = defenders * log(chance / 100) - lgamma(defenders), log(1 - chance / 100)
    terms = (
        exp(base + lost * loss + lgamma(defenders + lost) - lgamma(lost + 1)) for lost in range(attackers)
    )
    return [min(1.0, total) for total in accumulate(terms, initial=0.0)]


def _arrivals(rules: Rules, ground: Terrain, troops: int) -> list[tuple[int, float]]:
    """How many may arrive, each with its chance."""
    if ground is Terrain.MOUNTAIN:
        risk, most = rules.hazards.mountain_chance / 100, most_turned_back(rules, troops)
        return [(troops, 1 - risk), *((troops - back, risk / most) for back in range(1, most + 1))]
    if ground is Terrain.SWAMP:
        risk = rules.hazards.swamp_chance / 100
        return [(troops, 1 - risk), (troops - 1, risk)]
    return [(troops, 1.0)]
