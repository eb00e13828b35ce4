import numpy as np
import pytest

from shared.dice import Dice
from shared.games.skysiege.clearance import Unsettled, arms_of, first_beyond, first_within
from shared.games.skysiege.sky_map import Site, SkyMap

SECONDS = np.arange(0, 120, 0.01)


def track(*chain):
    """Worked out afresh, through the whole of the sites' common period."""
    turns = [each.angle / 360 + SECONDS * (1 / each.period if each.period else 0) for each in chain]
    return sum(each.orbit * np.exp(2j * np.pi * turn) for each, turn in zip(chain, turns, strict=True))


def test_the_first_meeting_agrees_with_close_sampling_of_any_moons():
    dice, verdicts = Dice.seeded(1), []

    def site(name, around, longest):
        period = dice.pick([0, 20, -20, 30, 40, -60, 120])
        return Site(name, "mine", dice.between(50, longest), period, dice.below(360), around)

    for _ in range(80):
        sites = (
            site("a", "", 900),
            site("b", "a", 300),
            site("c", "", 900),
            site("d", dice.pick("abc"), 300),
        )
        sky, moon = SkyMap("Any", 2000, sites), track(*sites[:2])
        other = track(*{"a": sites[:1], "b": sites[:2], "c": sites[2:3]}[sites[3].around], sites[3])
        for found, gaps in (
            (first_within(arms_of(sky, 1), arms_of(sky, 3), 200), abs(moon - other) - 200),
            (first_beyond(arms_of(sky, 1), 700), 700 - np.maximum(abs(moon.real), abs(moon.imag))),
        ):
            sampled = SECONDS[gaps < 0][0] if gaps.min() < 0 else None
            assert found == pytest.approx(sampled, abs=0.05)
            verdicts.append(found is None)
    assert 40 < sum(verdicts) < 120


def test_a_graze_after_days_is_found():
    # The inner gains one turn in 3599 * 3600 seconds, and begins half a turn behind.
    assert first_within({3599: 1000}, {3600: -1199}, 200) == pytest.approx(3599 * 1800, rel=0.01)
    assert first_within({3599: 1000}, {3600: -1200}, 200) is None


def test_arms_that_could_reach_but_are_never_in_line_are_clear():
    # An ellipse, from 500 to 1100 out, whose long axis runs east and west.
    ellipse = {60: 800, -60: 300}
    assert first_within(ellipse, {0: 1000j}, 400) is None
    assert first_within(ellipse, {0: 1000}, 400) == 0


def test_what_cannot_be_followed_to_its_end_is_not_passed():
    with pytest.raises(Unsettled):
        first_within({1: 800, -1: 300, 3599: 2, 3600: 2}, {0: 1000j}, 400)
