import pytest

from shared.games.talisman.events import DragonGrew, EggHatched
from shared.games.talisman.formulas.dragons import traits
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


@pytest.mark.parametrize(("heat", "gold", "months", "quality"), [(0, 5, 10, 130), (100, 60, 3, 70)])
def test_hotter_is_dearer_faster_and_weaker(heat, gold, months, quality):
    game = Tiny()
    egg = game.egg(breed="swift")
    game.month({"nests": [{"egg": egg.id, "heat": heat}]})
    assert game.view().ledger.heat == gold
    assert not game.months(months - 2).view().dragons
    (hatched,) = game.month().told(EggHatched)
    assert (hatched.breed, hatched.quality, hatched.area) == ("swift", quality, HOMES[0])
    assert egg not in game.view().eggs


def test_quality_follows_the_heat_over_the_whole_incubation():
    game = Tiny()
    egg = game.egg(nest=0, heat=0)
    game.months(5).month({"nests": [{"egg": egg.id, "heat": 100}]}).month()
    assert game.view().dragons[0].quality == 100


def test_at_most_four_eggs_incubate_each_at_its_own_heat():
    game = Tiny()
    plan, dropped = game.check({"nests": [{"egg": game.egg().id, "heat": 20 * n} for n in range(5)]})
    assert [order.reason for order in dropped] == ["There are only four nests."]
    warmths = [egg.warmth for egg in game.month({"nests": plan.nests}).view().eggs if egg.nest is not None]
    assert len(set(warmths)) == 4


def test_dragons_grow_with_age_and_victories():
    game = Tiny()
    plain, veteran = game.dragon(), game.dragon(experience=3)
    young = traits(game.rules, plain)
    game.months(game.rules.stages["adult"].maturity)
    assert [event.stage for event in game.told(DragonGrew)] == ["adult"]
    assert young.strength < traits(game.rules, plain).strength < traits(game.rules, veteran).strength
    assert plain.health == traits(game.rules, plain).full_health > young.full_health
