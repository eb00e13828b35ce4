from cmath import phase
from itertools import pairwise
from math import tau
from statistics import mean

import pytest
from msgspec.structs import replace

from dragons_client.games.skysiege.flying.blows import events_on_show, hits_on_show
from dragons_client.games.skysiege.flying.prediction import MOST_AHEAD
from dragons_server.games.skysiege.beginning import enlist
from shared.games.skysiege.commands import AIMS_A_TURN, LEFT, MAIN, RIGHT, THRUST, USE, Steer
from shared.games.skysiege.events import Slain
from shared.games.skysiege.formulas import lead
from tests.dragons_client.games.skysiege.flying.sortie import FRAME, Sortie
from tests.dragons_server.games.skysiege.builder import MINE, OPEN_SKY, SKY, building, dragon, world_of


def aloft(changes=None, **link):
    """With the link settled."""
    world = world_of(changes)
    dragon(world, 0)
    sortie = Sortie(world, **link)
    sortie.fly(3)
    return sortie


def steps(places):
    return [abs(after - before) for before, after in pairwise(places)]


def seen(scene, seat):
    return next(each for each in scene.dragons if each.seat == seat)


def test_a_key_shows_in_the_next_frame_before_the_server_knows():
    sortie = aloft()
    own = sortie.frame(THRUST | RIGHT).own
    assert own.heading > 0
    assert own.place.real > OPEN_SKY.real
    assert own.flags & THRUST
    assert sortie.world.pilots[0].dragon.flight.place == OPEN_SKY


def test_an_undisturbed_flight_needs_no_correction_despite_jitter():
    sortie = aloft(jitter=0.02)
    for keys in (THRUST, THRUST | LEFT, 0, RIGHT | THRUST | MAIN) * 3:
        for _ in range(20):
            sortie.frame(keys)
            assert abs(sortie.cockpit.correction) < 0.01
    assert abs(sortie.scene.own.place - OPEN_SKY) > 200


def test_a_shove_is_blended_in_and_a_new_dragon_is_not():
    sortie = aloft()
    sortie.world.pilots[0].dragon.flight.y += 60
    places = [scene.own.place for scene in sortie.fly(1)]
    assert max(steps(places)) < 10
    assert places[-1] == pytest.approx(OPEN_SKY + 60j, abs=0.5)
    dragon(sortie.world, 0, OPEN_SKY + 160j, breed="gale")
    assert max(steps([scene.own.place for scene in sortie.fly(0.5)])) == pytest.approx(100, abs=1)


@pytest.mark.parametrize("clock_error", [-0.01, 0.005])
@pytest.mark.parametrize(("one_way", "jitter"), [(0.001, 0), (0.05, 0.02), (0.15, 0.02)])
def test_the_servers_queue_neither_starves_nor_grows(one_way, jitter, clock_error):
    sortie = aloft(one_way=one_way, jitter=jitter, clock_error=clock_error)
    sortie.fly(10)
    sortie.starved, sortie.queued = 0, []
    sortie.fly(10)
    assert sortie.starved <= 2
    assert mean(sortie.queued) < 1.1


def test_a_rough_link_is_given_more_steers_in_hand():
    sortie = aloft(jitter=0.05)
    sortie.starved = 0
    sortie.fly(30)
    assert sortie.starved < 7


def test_the_lag_that_a_hiccup_leaves_is_worked_off_and_time_never_runs_back():
    sortie = aloft()
    sortie.one_way = 0.25
    scenes = sortie.fly(0.2)
    sortie.one_way = 0.05
    scenes += sortie.fly(14)
    assert sortie.starved > 5
    assert all(0 < after.tick - before.tick < 1 for before, after in pairwise(scenes))
    assert max(sortie.queued[-20:]) <= 1


def test_a_stalled_window_sends_no_flood():
    sortie = aloft()
    sortie.wait(2)
    assert len(sortie.cockpit.advance(2, 0, None).steers) <= 3


def test_the_sky_waits_for_a_silent_server_and_goes_on_though_every_steer_was_lost():
    sortie = aloft()
    sent = [steer for _ in range(200) for steer in sortie.cockpit.advance(FRAME, 0, None).steers]
    assert len(sent) < MOST_AHEAD
    sortie.fly(4, THRUST)
    assert sortie.world.pilots[0].dragon.flight.vx > 0
    assert sortie.scene.tick - sortie.scene.moment.tick < 8


@pytest.mark.parametrize("number", [3, 2**31 - 25])
def test_steers_are_numbered_on_from_any_earlier_connections(number):
    world = world_of()
    dragon(world, 0)
    world.pilots[0].steer = Steer(number=number)
    sortie = Sortie(world)
    sortie.fly(2, THRUST)
    assert 0 <= world.pilots[0].steer.number < 100
    assert sortie.scene.tick - sortie.scene.moment.tick < 8


def test_a_pause_neither_moves_the_picture_nor_jolts_it_afterwards():
    sortie = aloft()
    before = sortie.fly(1, THRUST)[-1]
    sortie.up.clear()
    sortie.cockpit.stand()
    while sortie.down:
        sortie.cockpit.hear(sortie.down.popleft()[1])
    assert sortie.cockpit.scene(()).own.place == pytest.approx(before.own.place, abs=1)
    assert max(steps([scene.own.place for scene in (before, *sortie.fly(1, THRUST))])) < 9


def test_a_perching_dragon_is_steady_on_its_moving_isle():
    sites = tuple(replace(site, period=60) if site.kind == "mine" else site for site in SKY.sites)
    world = world_of(sky=replace(SKY, sites=sites))
    dragon(world, 0, MINE)
    sortie = Sortie(world, jitter=0.02)
    sortie.fly(4, USE)
    scenes = sortie.fly(2, USE)
    assert min(steps([scene.sites[MINE] for scene in scenes])) > 1.5
    assert max(steps([scene.own.place - scene.sites[MINE] for scene in scenes])) < 0.1


def test_an_own_shot_shows_at_once_and_is_one_smooth_shot_throughout():
    sortie = aloft(jitter=0.02)
    scenes = [sortie.frame(MAIN), sortie.frame(MAIN), *sortie.fly(0.8)]
    assert {len(scene.shots) for scene in scenes} == {1}
    assert scenes[-1].moment.missiles
    assert steps([scene.shots[0].place for scene in scenes]) == pytest.approx([10] * 49, abs=1)
    assert sortie.fired == ["flame"]
    assert not sortie.fly(0.3)[-1].shots


def test_breath_drops_before_the_server_confirms_the_shot():
    sortie = aloft({"weapons.flame.breath": 25}, one_way=0.15)
    assert sortie.fly(0.1, MAIN)[-1].moment.own.flight.breath == 35
    assert sortie.world.pilots[0].dragon.flight.breath == 60


def test_a_shot_that_leads_a_target_as_it_is_drawn_strikes():
    sortie = aloft({"breeds.ember.turning": 10_800})
    target = dragon(sortie.world, 1, OPEN_SKY + 300 - 300j, velocity=290j)
    scene = sortie.fly(0.4)[-1]
    way = lead(seen(scene, 1).place - scene.own.place, 290j, 600)
    aim = round(phase(way) / tau * AIMS_A_TURN) % AIMS_A_TURN
    sortie.fly(2 * FRAME, MAIN, aim)
    sortie.fly(1)
    assert target.health == 90


def test_a_shot_is_not_drawn_beyond_what_it_strikes():
    sortie = aloft()
    dragon(sortie.world, 1, OPEN_SKY + 300)
    scenes = sortie.fly(0.2) + sortie.fly(0.9, MAIN)
    assert 260 < max(shot.place.real - OPEN_SKY.real for scene in scenes for shot in scene.shots) <= 281


@pytest.mark.parametrize(("built", "passes"), [(0.5, True), (1, False)])
def test_a_shot_is_drawn_through_an_unfinished_building_only(built, passes):
    sortie = aloft()
    mine = sortie.world.places[MINE]
    building(sortie.world, MINE, 1, built=built)
    dragon(sortie.world, 0, mine - 300)
    scenes = sortie.fly(0.2) + sortie.fly(0.8, MAIN)
    assert any(abs(shot.place - mine) < 30 for scene in scenes for shot in scene.shots) == passes


def test_a_shot_is_not_drawn_into_the_sun():
    sortie = aloft()
    dragon(sortie.world, 0, -400 + 0j)
    scenes = sortie.fly(0.2) + sortie.fly(0.9, MAIN)
    assert -115 < max(shot.place.real for scene in scenes for shot in scene.shots) <= -100


def test_anothers_shot_leaves_its_mouth():
    sortie = aloft()
    dragon(sortie.world, 1, OPEN_SKY + 500j)
    sortie.others = {1: MAIN}
    first = next(scene for scene in sortie.fly(0.5) if scene.shots)
    assert abs(first.shots[0].place - seen(first, 1).place) < 45
    assert first.shots[0].team == 1


@pytest.mark.parametrize("seat", [0, None])
def test_others_move_evenly_for_a_player_and_a_watcher(seat):
    sortie = aloft(jitter=0.02, seat=seat)
    dragon(sortie.world, 1, -OPEN_SKY, velocity=240)
    sortie.fly(0.5)
    moved = steps([seen(scene, 1).place for scene in sortie.fly(3)])
    assert min(moved) > 3.5
    assert max(moved) < 4.5


def test_a_latecomers_dragon_is_drawn_in_its_team():
    sortie = aloft()
    enlist(sortie.world, 1)
    dragon(sortie.world, 2, -OPEN_SKY)
    assert seen(sortie.fly(0.2)[-1], 2).team == 1


def test_hits_and_deaths_are_shown_where_their_dragon_is_drawn():
    sortie = aloft()
    dragon(sortie.world, 1, OPEN_SKY + 100, velocity=280)
    scene = next(scene for scene in sortie.fly(1, MAIN) if scene.moment.hits)
    place, (told,), (shown,) = seen(scene, 1).place, scene.moment.hits, hits_on_show(scene)
    assert abs(complex(shown.x, shown.y) - place) < 27 < abs(complex(told.x, told.y) - place)
    (fall,) = events_on_show([Slain(1, "ember", 0, 0, "dragon", 0, 0)], scene)
    assert complex(fall.x, fall.y) == pytest.approx(place, abs=1)


def test_a_shot_is_not_drawn_beyond_the_edge():
    world = world_of()
    dragon(world, 0, 2300 + 1000j)
    scenes = Sortie(world).fly(0.6, MAIN)
    assert 2480 < max(shot.place.real for scene in scenes for shot in scene.shots) <= 2500
