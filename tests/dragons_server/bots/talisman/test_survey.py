from types import SimpleNamespace

import pytest

from dragons_server.bots.talisman.survey import nearest_first, within
from shared.grid.geometry import distance

CENTRE = (7, 9)
PIECES = [SimpleNamespace(area=(x, y)) for x in range(20) for y in range(20)]


@pytest.mark.parametrize("radius", range(7))
def test_a_bot_rounds_its_reach_as_the_rules_do(radius):
    assert within(radius, CENTRE, PIECES) == [p for p in PIECES if distance(p.area, CENTRE) <= radius]


def test_pieces_at_the_same_whole_distance_keep_their_order():
    assert nearest_first(CENTRE, PIECES) == sorted(PIECES, key=lambda piece: distance(piece.area, CENTRE))
