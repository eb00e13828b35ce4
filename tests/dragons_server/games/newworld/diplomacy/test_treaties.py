import pytest

from dragons_server.games.newworld.views import view_of, watchers_view
from shared.games.newworld.diplomacy.events import TreatyChanged
from shared.games.newworld.diplomacy.ladder import ALLIANCE, EMBARGO, FRIENDSHIP, NEUTRAL, PACT, WAR
from tests.dragons_server.games.newworld.builder import checked, play, told, unit, world_of


def rivals(teams=(0, 1, 2), **how):
    world = world_of(*["." * 30] * 3, teams=teams, **how)
    for seat in range(3):
        unit(world, seat, "settler", (12 * seat + 1, 1))
    return world


def wish(other, level):
    return {"proposals": [{"other": other, "level": level}]}


def rise(world, level, seat=0, other=1):
    for step in range(world.level(seat, other) + 1, level + 1):
        uploads = [{}, {}, {}]
        uploads[seat], uploads[other] = wish(other, step), wish(seat, step)
        play(world, *uploads)


def changes(world):
    return [[each.change for each in told(world, seat, TreatyChanged)] for seat in range(3)]


def test_an_offer_binds_nobody_until_it_is_accepted_and_only_the_two_know():
    world = rivals()
    play(world, wish(1, PACT))
    assert (world.level(0, 1), changes(world)) == (NEUTRAL, [[], ["offered"], []])
    assert [view_of(world, seat).players[0].asking_until for seat in (1, 2)] == [4, None]
    play(world, {}, wish(0, PACT))
    assert (world.level(0, 1), world.level(1, 0), changes(world)) == (
        PACT,
        PACT,
        [["agreed"], ["agreed"], []],
    )
    assert {view_of(world, 2).players[0].level, watchers_view(world, False).players[0].level} == {NEUTRAL}


@pytest.mark.parametrize(
    ("uploads", "heard"),
    [
        (({}, wish(0, NEUTRAL)), [["refused"], [], []]),
        ((wish(1, NEUTRAL), {}), [[], ["withdrawn"], []]),
        (({"war": [1]}, wish(0, PACT)), [[], [], []]),
    ],
)
def test_a_refusal_a_withdrawal_or_a_war_ends_an_offer(uploads, heard):
    world = rivals()
    play(world, wish(1, PACT))
    play(world, *uploads)
    assert changes(world) == heard
    assert world.level(0, 1) <= NEUTRAL
    assert [nation.relations.offers for nation in world.nations] == [{}, {}, {}]


@pytest.mark.parametrize(("waited", "level"), [(2, PACT), (3, NEUTRAL)])
def test_an_offer_can_be_accepted_for_three_turns(waited, level):
    world = rivals()
    play(world, wish(1, PACT))
    for _ in range(waited):
        play(world)
    assert changes(world)[0] == ["lapsed"] * (level == NEUTRAL)
    play(world, {}, wish(0, PACT))
    assert world.level(0, 1) == level


def test_accepting_an_offer_as_it_is_withdrawn_makes_an_offer_in_return():
    world = rivals()
    play(world, wish(1, PACT))
    play(world, wish(1, NEUTRAL), wish(0, PACT))
    assert (world.level(0, 1), changes(world)) == (NEUTRAL, [["offered"], ["withdrawn"], []])


def test_one_side_lowers_standing_whatever_the_other_wants():
    world = rivals()
    rise(world, FRIENDSHIP)
    play(world, wish(1, ALLIANCE), wish(0, EMBARGO))
    assert (world.level(0, 1), changes(world)) == (EMBARGO, [["lowered_by_them"], ["lowered"], []])


def test_war_breaks_a_treaty_and_a_level_is_recorded_once():
    world = rivals()
    rise(world, PACT)
    play(world, {"war": [1]})
    play(world, {"war": []}, {"war": []})
    assert world.level(0, 1) == NEUTRAL
    rise(world, FRIENDSHIP)
    assert world.nations[0].relations.reached == [(1, PACT), (1, WAR), (1, FRIENDSHIP)]


def test_a_refused_peace_is_told_and_must_be_offered_anew():
    world = rivals(war=True)
    play(world, {"war": [2]})
    play(world, {}, wish(0, WAR))
    assert (changes(world)[0], view_of(world, 0).players[1].standing) == (["refused"], "war")


@pytest.mark.parametrize(
    ("level", "charted", "seen"), [(PACT, False, []), (FRIENDSHIP, True, []), (ALLIANCE, True, [1])]
)
def test_friends_share_charts_and_allies_sight(level, charted, seen):
    world = rivals(known=False)
    rise(world, level)
    view = view_of(world, 0)
    assert (bool(view.chart.terrain_at((13, 1))), [each.seat for each in view.seen_units]) == (charted, seen)


def test_an_ally_does_not_pass_on_the_sight_of_its_own_ally():
    world = rivals()
    rise(world, ALLIANCE)
    rise(world, ALLIANCE, 1, 2)
    assert [[each.seat for each in view_of(world, seat).seen_units] for seat in (0, 2)] == [[1], [1]]


@pytest.mark.parametrize(
    ("how", "upload", "words"),
    [
        ({}, wish(1, FRIENDSHIP), "one level at a time"),
        ({}, wish(1, WAR), "no treaty"),
        ({"war": True}, wish(1, EMBARGO), "no treaty"),
        ({"teams": (0, 0, 1)}, wish(1, PACT), "A team"),
        ({}, wish(5, PACT), "No such player"),
    ],
)
def test_an_impossible_proposal_is_dropped_by_name(how, upload, words):
    plan, (dropped,) = checked(rivals(**how), 0, upload)
    assert not plan.proposals
    assert words in dropped.reason


def test_a_nation_that_is_out_has_no_treaties():
    world = rivals()
    rise(world, ALLIANCE)
    world.remove_unit(world.units_of(1)[0])
    play(world)
    assert world.level(0, 1) == NEUTRAL
