from shared.games.talisman.events import DragonTurnedBack, SpellFizzled, SpellSuffered
from shared.games.talisman.formulas.dragons import concealment
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import RULES, Tiny, how_often

PLACE = (8, 3)


def known(game, seat):
    return [dragon.id for dragon in game.view(seat).known_dragons if dragon.seen == game.world.month]


def test_wildfire_wounds_and_exposes_rival_dragons_in_forest_only():
    game = Tiny().tune("dragons", healing=0, growth=0)
    game.paint(Terrain.FOREST, PLACE, (7, 3))
    caught, open_air = game.dragon(1, PLACE, stealth=100), game.dragon(1, (9, 3), stealth=100)
    own = game.dragon(0, (7, 3))
    game.cast("wildfire", area=PLACE)
    assert caught.health < open_air.health == own.health
    assert concealment(RULES, caught, 100) == 0
    assert caught.id in known(game, 0)
    assert len(game.told(SpellSuffered, 1)) == 1


def test_mist_hides_a_region_from_rivals_until_it_lifts():
    game = Tiny()
    hidden, _ = game.dragon(0, PLACE), game.dragon(1, (10, 3))
    game.cast("mist", area=PLACE).months(RULES.spells["mist"].months - 1)
    assert not known(game, 1)
    assert known(game, 0)
    assert [sign.effect for sign in game.view(1).signs] == ["mist"]
    assert known(game.month(), 1) == [hidden.id]


def test_a_tempest_tires_rival_fliers_and_turns_some_back():
    def turned_back(seed):
        game = Tiny(seed=seed)
        rival, own = game.dragon(1, (11, 3), goal=PLACE), game.dragon(0, (11, 4), goal=(8, 4))
        turned = game.cast("tempest", area=PLACE).told(DragonTurnedBack, 1)
        assert rival.weariness > own.weariness
        assert own.area == (8, 4)
        assert (rival.area == (11, 3)) == bool(turned)
        return turned

    assert abs(how_often(turned_back) - RULES.spells["tempest"].power) < 15


def test_an_earthquake_breaks_the_defences_of_free_and_rival_cities_in_a_region():
    game = Tiny().tune("cities", repair=0)
    cities = [
        game.city(at, seat, defence=100)
        for at, seat in ((PLACE, 1), ((9, 4), None), ((7, 2), 0), ((20, 3), 1))
    ]
    game.cast("earthquake", area=PLACE)
    left = 100 - RULES.spells["earthquake"].power
    assert [city.defence for city in cities] == [left, left, 100, 100]


def test_a_phantom_is_a_dragon_on_rivals_maps_only_and_a_spell_on_it_fizzles():
    game = Tiny()
    game.dragon(1, (9, 3)), game.learn("fireball", seat=1)
    (phantom,) = game.cast("phantom", area=PLACE).view(1).known_dragons
    assert (phantom.seat, phantom.area, phantom.seen) == (0, PLACE, 2)
    assert not game.view(0).dragons
    assert not game.view(1).signs
    assert game.month({}, {"casts": [{"spell": "fireball", "target": phantom.id}]}).told(SpellFizzled, 1)
    assert not known(game.months(RULES.spells["phantom"].months), 1)


def test_true_sight_sees_all_dragons_through_veil_mist_and_phantom_while_it_lasts():
    game = Tiny()
    veiled, far = game.dragon(1, (5, 2), stealth=100), game.dragon(1, (25, 5))
    game.learn("veil", "mist", "phantom", seat=1)
    tricks = [
        {"spell": "veil", "target": veiled.id},
        *({"spell": s, "area": (5, 2)} for s in ("mist", "phantom")),
    ]
    game.look().month({}, {"casts": tricks}).cast("true_sight")
    assert sorted(known(game, 0)) == sorted([veiled.id, far.id])
    game.months(RULES.spells["true_sight"].months - 1)
    assert game.view().known_dragon(far.id).seen == game.world.month
    assert game.month().view().known_dragon(far.id).seen < game.world.month


def test_raise_city_founds_a_city_where_there_is_room():
    game = Tiny()
    game.cast("raise_city", area=(5, 2))
    assert [city.area for city in game.view().cities] == [(2, 2), (5, 2)]
    assert game.view().ledger.taxes > game.view(1).ledger.taxes
    assert game.check({"casts": [{"spell": "raise_city", "area": (5, 3)}]})[1]
