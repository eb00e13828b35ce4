from shared.games.talisman.events import PartDivined
from shared.grid.geometry import areas_of
from tests.dragons_server.games.talisman.builder import Tiny


def test_dowse_gives_a_bearing_to_the_nearest_part_however_far():
    game = Tiny()
    game.hide(0, (29, 19)), game.hide(1, (25, 10))
    game.cast("dowse", game.dragon(0, (5, 10)))
    assert game.told(PartDivined) == [PartDivined(1, (5, 10), "east")]
    leads = game.view().chart.lead_mask(1)
    assert leads[10, 25]
    assert not leads[10, 1]


def test_revelation_gives_the_exact_place_of_a_part():
    game = Tiny()
    game.hide(2, (25, 10))
    assert game.cast("revelation").told(PartDivined) == [PartDivined(2, (25, 10))]
    assert areas_of(game.view().chart.lead_mask(2)) == [(25, 10)]


def test_revelation_finds_a_rivals_part_when_none_lies_about():
    game = Tiny()
    game.give_part(0, game.dragon(1, (20, 4)))
    assert game.cast("revelation").told(PartDivined) == [PartDivined(0, (20, 4))]


def test_a_sleeping_part_cannot_be_divined():
    game = Tiny()
    game.learn("revelation")
    assert "no part" in game.check({"casts": [{"spell": "revelation"}]})[1][0].reason
