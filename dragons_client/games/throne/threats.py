"""Which of the player's cities a rival's army could soon take."""

from shared.games.throne.formulas import round_chance
from shared.games.throne.odds import win_chance
from shared.games.throne.squares import steps_between
from shared.games.throne.terrain import SETTLEMENTS, Terrain
from shared.games.throne.view import View

_STEPS = 3
"""One less for a garrison, or close neighbours would alarm each other all game."""
_WORRYING = 0.25


def threatened(view: View) -> list[int]:
    cities = [square for square in view.waits if view.terrain[square] is Terrain.CITY]
    armies = [
        square
        for square, troops in enumerate(view.troops)
        if troops != 0 and view.is_rival(view.owners[square])
    ]
    return [city for city in cities if any(_menaces(view, army, city) for army in armies)]


def _menaces(view: View, army: int, city: int) -> bool:
    steps, troops = steps_between(view.width, army, city), view.troops[army]
    reach = _STEPS - 1 if view.terrain[army] in SETTLEMENTS else _STEPS
    if troops is None or steps > reach:
        return steps == 1
    chance = round_chance(view.rules, view.terrain[army], Terrain.CITY)
    return win_chance(troops, view.troops[city] or 0, chance) >= _WORRYING
