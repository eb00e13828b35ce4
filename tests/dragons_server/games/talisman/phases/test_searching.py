import pytest

from shared.games.talisman.events import Clue, PartChangedHands, PartWoke
from shared.grid.geometry import distance
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import Tiny, how_often

GOAL = (15, 10)


@pytest.mark.parametrize(
    ("place", "sign", "bearing"),
    [
        ((16, 11), "near", None),
        ((15, 7), "bearing", "north"),
        ((18, 12), "bearing", "south_east"),
        ((25, 10), "none", None),
    ],
)
def test_a_search_always_gives_a_true_clue_that_narrows_the_leads(place, sign, bearing):
    game = Tiny()
    game.hide(0, place)
    game.dragon(0, GOAL, "search")
    (clue,) = game.month().told(Clue)
    assert (clue.sign, clue.bearing) == (sign, bearing)
    leads = game.view().chart.lead_mask(0)
    assert leads[place[1], place[0]]
    assert not leads[10, 12]
    assert game.view(1).chart.lead_mask(0).all()


def test_a_searcher_follows_its_clues_to_the_part_and_all_are_told_who_has_it():
    game = Tiny()
    game.hide(0, (17, 8))
    dragon = game.dragon(0, GOAL, "search", breed="keen")
    while not dragon.parts:
        assert game.month().world.month < 8
    assert game.told(PartChangedHands, 1) == [PartChangedHands(0, 0, "found")]


def test_a_searcher_follows_clues_only_near_its_goal():
    game = Tiny()
    game.hide(0, (19, 10))
    dragon = game.dragon(0, GOAL, "search")
    for _ in range(8):
        game.month()
        assert distance(dragon.area, GOAL) <= game.rules.talisman.roam
    assert not dragon.parts


def test_a_sleeping_part_can_be_neither_found_nor_sensed_until_it_wakes():
    game = Tiny()
    game.world.parts[0].area, game.world.parts[0].wakes = GOAL, 4
    dragon = game.dragon(0, GOAL, "search", breed="keen")
    for _ in range(3):
        assert [clue.sign for clue in game.month().told(Clue)] == ["quiet"]
    assert game.told(PartWoke, 1) == [PartWoke(0)]
    game.month()
    assert dragon.parts == (0,)


def test_only_a_searcher_finds_a_part_and_less_often_in_mountains():
    def finds(mission, terrain):
        def trial(seed):
            game = Tiny(seed=seed)
            game.paint(terrain, GOAL)
            game.hide(0, GOAL)
            dragon = game.dragon(0, GOAL, mission)
            game.month()
            return dragon.parts

        return how_often(trial)

    assert finds("guard", Terrain.PLAINS) == 0 < finds("search", Terrain.MOUNTAIN)
    assert finds("search", Terrain.MOUNTAIN) < finds("search", Terrain.PLAINS) - 15


def test_a_part_in_the_vault_stirs_ever_more_unrest_and_can_be_fetched_again():
    game = Tiny()
    dragon = game.dragon(parts="store")
    game.give_part(0, dragon)
    game.month({"cities": {str(game.home().id): {"tax": game.rules.cities.calm_tax}}})
    first = game.view().vault_unrest
    assert (game.view().vault, dragon.parts, game.home().uprising) == ((0,), (), first)
    assert game.months(12).view().vault_unrest > first > 0
    game.month({"dragons": {str(dragon.id): {"parts": "fetch"}}})
    assert (game.view().vault, dragon.parts) == ((), (0,))


def test_a_dropped_part_is_seen_from_nearby_and_picked_up_by_any_dragon():
    game = Tiny()
    game.hide(0, GOAL)
    game.world.parts[0].state = "dropped"
    dragon = game.dragon(0, (14, 10))
    game.month()
    assert (game.view(0).parts[0].area, game.view(1).parts[0].area) == (GOAL, None)
    game.month({"dragons": {str(dragon.id): {"goal": GOAL}}})
    assert dragon.parts == (0,)
