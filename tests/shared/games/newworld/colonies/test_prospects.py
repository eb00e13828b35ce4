import numpy as np

from dragons_server.games.newworld.land.making import _gold
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.prospects import odds_of_gold
from shared.games.newworld.colonies.sites import unprospected
from tests.shared.games.newworld.colonies.valley import valley


def test_the_odds_that_are_shown_are_those_by_which_gold_is_laid():
    world, colony = valley()
    country, land = known_country(view_of(world, 0)), world.land
    terrain = np.frombuffer(land.terrain, np.uint8).reshape(land.height, land.width)
    golds = [_gold(terrain, b"%d" % secret) for secret in range(1000)]
    for area in ((5, 3), (3, 5)):
        searched = [
            land.index(square) for square in unprospected(country, colony, area) if square != colony.area
        ]
        finds = sum(any(gold[index] for index in searched) for gold in golds)
        assert abs(finds / 10 - odds_of_gold(country, colony, area)) < 4
    assert odds_of_gold(country, colony, (5, 3)) > 3 * odds_of_gold(country, colony, (3, 5))
