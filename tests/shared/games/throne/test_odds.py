from fractions import Fraction
from functools import cache

import pytest

from dragons_server.games.throne.game import GAME
from shared.games.throne.formulas import most_troops
from shared.games.throne.odds import attack_odds, beaten_at_even_odds, win_chance
from tests.dragons_server.games.throne.builder import world_of


@cache
def exactly(attackers, defenders, chance):
    """Round by round, in fractions."""
    if not attackers or not defenders:
        return Fraction(not defenders)
    won, lost = exactly(attackers, defenders - 1, chance), exactly(attackers - 1, defenders, chance)
    return (chance * won + (100 - chance) * lost) / 100


@pytest.mark.parametrize("chance", [1, 25, 50, 70, 99])
def test_the_odds_are_those_of_the_rounds_one_by_one(chance):
    for attackers in range(15):
        for defenders in range(1, 15):
            assert win_chance(attackers, defenders, chance) == pytest.approx(
                exactly(attackers, defenders, chance)
            )


def test_great_armies_overflow_nothing():
    assert win_chance(9999, 9999, 50) == pytest.approx(0.5)


@pytest.mark.parametrize("chance", [30, 45, 50, 65])
def test_even_odds_end_at_the_count_that_is_named(chance):
    for attackers in range(1, 20):
        most = beaten_at_even_odds(attackers, chance)
        assert exactly(attackers, most, chance) >= Fraction(1, 2) > exactly(attackers, most + 1, chance)


def test_the_odds_count_what_a_swamp_or_a_mountain_keeps_from_the_battle():
    view = GAME.view(world_of("~b2 .a4 ^b2"), 0)
    swamp = (exactly(4, 2, 60) + exactly(3, 2, 60)) / 2
    mountain = 0.3 * exactly(4, 2, 40) + 0.35 * (exactly(3, 2, 40) + exactly(2, 2, 40))
    assert [attack_odds(view, 1, target, 4).win for target in (0, 2)] == pytest.approx([swamp, mountain])


@pytest.mark.parametrize("target", [".", "f", ".a3", ".b3", "Cc"])
def test_a_move_that_starts_no_battle_has_no_odds(target):
    assert attack_odds(GAME.view(world_of(f"Ca5 {target}", teams=[0, 0, 1]), 0), 0, 1, 5) is None


def test_all_go_that_the_points_allow():
    view = GAME.view(world_of(". Ca5 .a", points=15), 0)
    assert (most_troops(view, 1, 0), most_troops(view, 1, 2)) == (3, 5)
