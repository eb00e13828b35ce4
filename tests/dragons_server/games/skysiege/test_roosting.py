import pytest
from msgspec.structs import replace

from dragons_server.games.skysiege.playing import apply
from dragons_server.games.skysiege.sight import view_of
from shared.games.rejections import Refused
from shared.games.skysiege import refusals
from shared.games.skysiege.commands import BRAKE, MAIN, THRUST, Choose, TradeIn
from shared.games.skysiege.events import Appeared, TradedIn
from tests.dragons_server.games.skysiege.builder import (
    ENEMY_HOME,
    HOME,
    MINE,
    OPEN_SKY,
    OUTPOST,
    SKY,
    building,
    dragon,
    run,
    world_of,
)


def hatched(changes=None, **terms):
    world = world_of(changes, **terms)
    world.pilots[0].appears_at = 0
    run(world)
    return world


def burn(world):
    flight = world.pilots[0].dragon.flight
    flight.x = flight.y = 0.0
    run(world)


@pytest.mark.parametrize("wait", [1, 7])
def test_a_player_buys_a_dragon_and_appears_at_the_roost_after_the_hosts_wait(wait):
    world = world_of(hatching=True, wait_seconds=wait)
    assert run(world, 30 * wait - 1) == []
    assert set(run(world)) == {Appeared(0, "ember", HOME), Appeared(1, "ember", ENEMY_HOME)}
    new = world.pilots[1].dragon
    assert (world.purses, new.health, new.flight.breath) == ([60, 60], 100, 60)
    assert abs(new.flight.place - 2000) == pytest.approx(60)
    burn(world)
    assert run(world, 30 * wait - 1) == []
    assert run(world) == [Appeared(0, "ember", HOME)]


def test_a_new_dragon_hovers_at_its_moving_roost_until_it_thrusts():
    sky = replace(SKY, sites=(replace(SKY.sites[HOME], period=60), *SKY.sites[1:]))
    world = hatched({"sun.pull": 2000}, sky=sky)
    flight = world.pilots[0].dragon.flight
    run(world, 900, {0: MAIN})
    assert abs(flight.place - world.places[HOME]) == pytest.approx(60, abs=15)
    run(world, 1, {0: THRUST})
    run(world, 90, {0: BRAKE})
    assert abs(flight.place - world.places[HOME]) > 200


def test_the_next_breed_is_picked_in_flight_paid_for_later_and_then_stays_picked():
    world = hatched()
    apply(world, 0, Choose("gale"))
    assert (world.pilots[0].dragon.flight.breed, world.purses[0]) == ("ember", 60)
    for left in (40, 20):
        burn(world)
        assert (run(world, 60), world.purses[0]) == ([Appeared(0, "gale", HOME)], left)


def test_one_who_cannot_pay_waits_until_they_can():
    world = hatched({"gold.start": 39})
    assert run(world, 30) == []
    world.purses[0] = 40.0
    assert (run(world), world.purses[0]) == ([Appeared(0, "ember", HOME)], 0)


@pytest.mark.parametrize(
    ("wish", "fallen", "roost"),
    [(OUTPOST, None, OUTPOST), (None, None, HOME), (OUTPOST, OUTPOST, HOME), (None, HOME, OUTPOST)],
)
def test_a_dragon_appears_at_the_chosen_roost_or_else_at_one_that_stands(wish, fallen, roost):
    world = world_of(hatching=True)
    building(world, OUTPOST, 0)
    apply(world, 0, Choose("ember", wish))
    world.holdings.pop(fallen, None)
    assert Appeared(0, "ember", roost) in run(world, 60)


@pytest.mark.parametrize("site", [ENEMY_HOME, MINE, OUTPOST, 63])
def test_only_an_own_finished_roost_can_be_chosen(site):
    world = world_of()
    building(world, MINE, 0)
    building(world, OUTPOST, 0, built=0.9)
    with pytest.raises(Refused, match=refusals.NOT_YOUR_ROOST):
        apply(world, 0, Choose("gale", site))


@pytest.mark.parametrize(("age", "keys", "health"), [(50, 0, 100), (60, 0, 90), (1, MAIN, 90)])
def test_a_new_dragon_is_shielded_for_two_seconds_or_until_it_attacks(age, keys, health):
    world = hatched()
    new = world.pilots[0].dragon
    new.flight.x, new.flight.y = OPEN_SKY.real, OPEN_SKY.imag
    run(world, age, {0: keys})
    dragon(world, 1, OPEN_SKY - 60)
    run(world, 3, {1: MAIN})
    assert new.health == health


@pytest.mark.parametrize(("age", "refund"), [(0, 40), (120, 40), (121, 20)])
def test_a_trade_in_pays_half_or_in_the_first_seconds_all(age, refund):
    world = hatched()
    run(world, age)
    assert view_of(world, 0).moment.own.refund == refund
    assert apply(world, 0, TradeIn()) == [TradedIn(0, HOME)]
    assert (world.purses[0], world.pilots[0].dragon, world.pilots[0].deaths) == (60 + refund, None, 0)
    assert (run(world, 29), run(world)) == ([], [Appeared(0, "ember", HOME)])


@pytest.mark.parametrize("at", [ENEMY_HOME, MINE, OUTPOST, -1879 + 0j])
def test_a_trade_in_needs_an_own_finished_roost(at):
    world = world_of()
    building(world, MINE, 0)
    building(world, OUTPOST, 0, built=0.9)
    with pytest.raises(Refused, match=refusals.NO_DRAGON):
        apply(world, 0, TradeIn())
    dragon(world, 0, at)
    assert view_of(world, 0).moment.own.refund is None
    with pytest.raises(Refused, match=refusals.NOT_AT_A_ROOST):
        apply(world, 0, TradeIn())


@pytest.mark.parametrize(
    ("unlocking", "paid"), [(True, [60, 20, 30, 20, 100, 40]), (False, [40, 40, 20, 40, 80, 80])]
)
def test_a_breed_is_unlocked_once_for_at_most_a_purse_and_is_cheaper_after(unlocking, paid):
    world, prices = world_of(hatching=True, unlocking=unlocking), []
    for breed in ("ember", "ember", "gale", "ember", "aurum", "aurum"):
        world.purses[0] = 100.0
        apply(world, 0, Choose(breed))
        run(world, 60)
        prices.append(100 - world.purses[0])
        burn(world)
    assert prices == paid


def test_a_trade_in_does_not_pay_back_the_unlocking():
    world = hatched(unlocking=True)
    apply(world, 0, TradeIn())
    assert world.purses[0] == 100 - 60 + 20
