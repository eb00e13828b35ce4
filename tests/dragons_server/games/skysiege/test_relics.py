from collections import Counter

import pytest
from msgspec.structs import replace

from shared.games.skysiege.events import RelicTaken
from tests.dragons_server.games.skysiege.builder import MINE, SKY, dragon, run, world_of
from tests.dragons_server.games.throne.builder import near

HALLOWED = replace(
    SKY, sites=(*SKY.sites[:MINE], replace(SKY.sites[MINE], relics=True), *SKY.sites[MINE + 1 :])
)


def test_relics_of_each_kind_appear_now_and_then_over_the_isles_that_can_have_one():
    world, seen = world_of({"relics.every_seconds": 3}, sky=HALLOWED), Counter()
    for _ in range(200):
        seen.update((event.site, event.relic) for event in run(world, 30))
        world.relics.clear()
    assert set(seen) == {(MINE, "health"), (MINE, "breath"), (MINE, "recovery")}
    assert near(seen.total(), 200, 1 / 3)


def test_a_relic_waits_and_no_other_comes_to_its_isle():
    world = world_of({"relics.every_seconds": 1}, sky=HALLOWED)
    (appeared,) = run(world, 150)
    assert world.relics == {MINE: appeared.relic}


@pytest.mark.parametrize(("offsets", "takers"), [((51, 60), []), ((49, 60), [0]), ((45, -40), [1])])
def test_the_nearest_who_touches_a_relic_has_it(offsets, takers):
    world = world_of()
    world.relics[MINE] = "health"
    for seat, offset in enumerate(offsets):
        dragon(world, seat, world.places[MINE] + offset)
    assert run(world, 2) == [RelicTaken(seat, MINE, "health") for seat in takers]


@pytest.mark.parametrize(
    ("relics", "health", "breath", "regained"),
    [
        (["health"], 150, 60, 3),
        (["breath"], 100, 120, 3),
        (["recovery"], 100, 60, 9),
        (["health"] * 2, 200, 60, 3),
    ],
)
def test_a_relic_gives_health_breath_or_recovery(relics, health, breath, regained):
    world = world_of({"breeds.ember.recovery": 3})
    taker = dragon(world, 0, MINE)
    for relic in relics:
        world.relics[MINE] = relic
        run(world, 2)
    assert (taker.health, taker.flight.breath) == (health, breath)
    taker.flight.breath = 0.0
    run(world, 30)
    assert taker.flight.breath == pytest.approx(regained)


def test_a_relic_is_lost_with_its_dragon():
    world = world_of()
    dragon(world, 0, 0j).flight.relics = ("health",)
    run(world, 61)
    assert (world.pilots[0].dragon.health, world.pilots[0].dragon.flight.relics) == (100, ())
