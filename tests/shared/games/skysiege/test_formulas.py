import pytest

from shared.games.skysiege.formulas import lead


@pytest.mark.parametrize(
    ("velocity", "spot"),
    [
        (0j, 400),
        (300j, 400 + 300j),
        (250 + 0j, 800),
        (-500 + 0j, 200),
        (-1500 + 0j, 100),
        (1000j, 400 + 800j),
        (500 + 0j, 800),
    ],
    ids=["still", "crossing", "fleeing", "oncoming", "oncoming and quicker", "too quick", "as quick"],
)
def test_a_lead_meets_the_target_where_it_can_be_met(velocity, spot):
    assert lead(400 + 0j, velocity, 500) == pytest.approx(spot)


def test_a_target_at_the_muzzle_needs_no_lead():
    assert lead(0j, 100j, 500) == 0
