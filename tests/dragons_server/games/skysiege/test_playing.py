from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from msgspec import ValidationError, convert, msgpack

from dragons_server.games.skysiege import purses
from dragons_server.games.skysiege.playing import advance, apply
from dragons_server.games.skysiege.sight import view_of
from dragons_server.games.skysiege.world import World
from shared.dice import Dice
from shared.games.rejections import Refused
from shared.games.skysiege.commands import MAIN, RIGHT, THRUST, USE, Choose, Command, Steer, TradeIn
from shared.games.skysiege.events import Appeared, Finished, Razed, RelicTaken, Slain, Started, TradedIn
from shared.games.skysiege.formulas import most_breath, most_health
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.sky_map import Site, SkyMap
from tests.dragons_server.games.skysiege.builder import MINE, OPEN_SKY, building, dragon, run, world_of
from tests.dragons_server.games.throne.builder import near

CRAMPED = SkyMap(
    "Cramped",
    600,
    (
        Site("west", "roost", 400, 40, 180, team=0),
        Site("east", "roost", 400, 40, 0, team=1),
        *(
            Site(f"{kind} {angle + half}", kind, 400, 40, angle + half, relics=kind != "tower")
            for (kind, angle), half in product((("tower", 45), ("mine", 90), ("village", 135)), (0, 180))
        ),
    ),
)
LIVELY = {
    "sun.pull": 500,
    "flight.drag": 0.5,
    "gold.growth": 25,
    "gold.a_mine": 5,
    "building.gold_a_second": 400,
    "buildings.roost.health": 9000,
    "buildings.mine.health": 20,
    "relics.every_seconds": 1,
    "dragons.shield_seconds": 0.2,
    "weapons.spark.homing": 200,
    "weapons.gust.stops_shots": True,
    "weapons.flame.splash": 90,
    "weapons.fireball.dash": 400,
    "weapons.web.snare": 1,
    "weapons.icicle.pierces": True,
    "weapons.hail.splits": "splinter",
    "weapons.boulder.push": 300,
    **{f"breeds.{breed}.health": 25 for breed in BREEDS},
}
SWITCHES = ("tough_home", "gold_while_waiting", "gold_curve", "unlocking", "team_purse", "towers_consume")


def brawl(seed):
    """Six seats, and frail buildings near the enemy. Each switch is on for two of any four seeds in a row."""
    switches = {key: (seed + place) % 4 < 2 for place, key in enumerate(SWITCHES)}
    world = world_of(
        LIVELY, teams=(0, 1) * 3, sky=CRAMPED, seed=seed, hatching=True, wait_seconds=1, **switches
    )
    for site in range(2, 6):
        building(world, site, site % 2, health=5)
    return world


def whims(dice):
    for seat in range(6):
        if dice.chance(20):
            yield seat, Steer(dice.below(128), aim=dice.below(3600))
        if dice.chance(2):
            yield seat, dice.pick([TradeIn(), Choose(dice.pick(BREEDS), dice.pick([None, 0, 1, 5]))])


def step(world, commands):
    events = []
    for seat, command in commands:
        with suppress(Refused):
            events += apply(world, seat, command)
    return events + advance(world)


def test_in_any_brawl_everything_stays_within_its_bounds():
    seen = set()
    for seed in range(4):
        world, dice = brawl(seed), Dice.seeded(seed)
        rules = world.setting.rules
        for _ in range(600):
            seen |= {type(event) for event in step(world, whims(dice))}
            assert all(0 <= purses.gold(world, seat) <= purses.cap(world, seat) for seat in range(6))
            for _, _, each in world.dragons():
                flight = each.flight
                assert 0 < each.health <= most_health(rules, flight.breed, flight.relics)
                assert 0 <= flight.breath <= most_breath(rules, flight.breed, flight.relics)
                assert max(abs(flight.x), abs(flight.y)) <= 600
            for site, holding in world.holdings.items():
                assert 0 < holding.built <= 1
                assert 0 < holding.health <= world.whole_health(site) * holding.built + 1e-6
            assert len({shot.id for shot in world.shots}) == len(world.shots)
    assert seen >= {Appeared, Finished, Razed, RelicTaken, Slain, Started, TradedIn}


@pytest.mark.parametrize("seed", range(4))
def test_a_world_that_is_packed_and_unpacked_every_tick_plays_the_same_game(seed):
    world, twin, dice = brawl(seed), brawl(seed), Dice.seeded(seed)
    for _ in range(300):
        commands, twin = list(whims(dice)), msgpack.decode(msgpack.encode(twin), type=World)
        assert step(world, commands) == step(twin, commands)
        assert world == twin
    assert world != brawl(seed)


def test_another_seed_gives_another_game():
    one, other = world_of(hatching=True, seed=1), world_of(hatching=True, seed=2)
    run(one, 60), run(other, 60)
    assert one.pilots[0].dragon != other.pilots[0].dragon


def test_a_refusal_changes_nothing():
    world, dice, reasons = brawl(0), Dice.seeded(0), set()
    for _ in range(40):
        for _ in range(5):
            step(world, whims(dice))
        before = msgpack.encode(world)
        for seat, command in product(range(6), (TradeIn(), Choose("rime", dice.below(9)))):
            tried = msgpack.decode(before, type=World)
            try:
                apply(tried, seat, command)
            except Refused as refusal:
                reasons.add(refusal.reason)
                assert tried == world
    assert len(reasons) == 3


def race_to_a_site(seed):
    world = world_of(seed=seed)
    dragon(world, 0, MINE), dragon(world, 1, MINE)
    return run(world, 1, {0: USE, 1: USE})[0].seat


def race_to_a_relic(seed):
    world = world_of(seed=seed)
    dragon(world, 0, MINE), dragon(world, 1, MINE)
    world.relics[MINE] = "health"
    return run(world)[0].seat


def race_to_a_kill(seed):
    world = world_of(teams=(0, 0, 1), seed=seed)
    dragon(world, 0), dragon(world, 1), dragon(world, 2, OPEN_SKY + 50, health=10)
    return run(world, 1, {0: MAIN, 1: MAIN})[0].by


def race_to_the_purse(seed):
    world = world_of({"gold.start": 20}, teams=(0, 0, 1), seed=seed, hatching=True, team_purse=True)
    world.tick += 60
    return run(world)[0].seat


@pytest.mark.parametrize("race", [race_to_a_site, race_to_a_relic, race_to_a_kill, race_to_the_purse])
def test_a_dead_heat_favours_no_seat(race):
    assert near(Counter(map(race, range(100)))[0], 100, 0.5)


def test_two_sides_that_mirror_each_other_stay_level():
    world, dice = world_of(LIVELY | {"relics.every_seconds": 10**9}, sky=CRAMPED), Dice.seeded(3)
    building(world, 2, 0), building(world, 3, 1)
    pair = dragon(world, 0, 0, heading=30, health=900), dragon(world, 1, 1, heading=210, health=900)
    for _ in range(20):
        run(world, 10, dict.fromkeys((0, 1), dice.below(128)))
        assert pair[0].flight.place == pytest.approx(-pair[1].flight.place)
        assert (pair[0].health, world.purses[0]) == pytest.approx((pair[1].health, world.purses[1]))
    assert pair[0].health < 900


def test_steers_that_come_together_are_flown_one_a_tick():
    world = world_of()
    dragon(world, 0)
    for number in (1, 2, 3):
        apply(world, 0, Steer(THRUST, number))
    flown = [(advance(world), view_of(world, 0).moment.own.flown)[1] for _ in range(4)]
    assert flown == [1, 2, 3, 3]


def test_a_flood_of_steers_gains_nothing_and_is_not_kept():
    world = world_of()
    calm, flooding = dragon(world, 0).flight, dragon(world, 1, -OPEN_SKY).flight
    for _ in range(10):
        for _ in range(50):
            apply(world, 1, Steer(THRUST | RIGHT | MAIN))
        run(world, 1, {0: THRUST | RIGHT | MAIN})
    assert (flooding.velocity, flooding.heading, len(world.shots)) == (calm.velocity, calm.heading, 2)
    assert len(world.pilots[1].queue) < 5


def test_a_silent_players_keys_are_let_go_after_a_second():
    world = world_of({"breeds.ember.thrust": 30})
    flight = dragon(world, 0).flight
    run(world, 1, {0: THRUST})
    run(world, 90)
    assert flight.vx == pytest.approx(30)


@pytest.mark.parametrize(
    "field", [{"keys": 128}, {"keys": -1}, {"aim": 3600}, {"aim": 0.5}, {"number": 2**31}]
)
def test_controls_out_of_range_are_not_decoded(field):
    with pytest.raises(ValidationError, match=next(iter(field))):
        convert({"do": "steer"} | field, Command)
