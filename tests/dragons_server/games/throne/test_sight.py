"""A rival's troops in a forest are in no view, event, refusal or odds."""

import pytest
from msgspec import json

from dragons_server.games.throne.game import GAME
from shared.games.throne.commands import Move, Recruit
from shared.games.throne.events import Fought, Moved, RecruitFailed
from shared.games.throne.odds import attack_odds
from tests.dragons_server.games.throne.builder import do, world_of


def test_a_forest_hides_its_count_and_not_its_owner_from_all_but_the_team():
    world = world_of("fa7 fa f .a3 Ca Cb Cc", teams=[0, 0, 1])
    for view in (GAME.view(world, 0), GAME.view(world, 1), GAME.watchers_view(world, True)):
        assert view.troops[:4] == [7, 0, 0, 3]
    for view in (GAME.view(world, 2), GAME.watchers_view(world, False)):
        assert (view.troops[:4], view.owners[:4]) == ([None, None, 0, 3], [0, 0, None, 0])


def heard(row, seat, move, listener):
    """All that the listener is sent of one move."""
    world = world_of(row + " Ca Cb Cc")
    events = GAME.told(GAME.apply(world, seat, move), listener, False)
    view = GAME.watchers_view(world, False) if listener is None else GAME.view(world, listener)
    return json.encode([events, view])


@pytest.mark.parametrize("listener", [0, 2, None])
def test_a_failed_attack_on_a_forest_is_the_same_whatever_stood_there(listener):
    assert len({heard(f".a3 fb{count}", 0, Move(0, 1, 3), listener) for count in (40, 41, 90)}) == 1


@pytest.mark.parametrize("listener", [0, 2, None])
@pytest.mark.parametrize("target", ["f", "fb2", "fa", "fa1"])
def test_a_rivals_move_between_forests_is_the_same_however_many_go(listener, target):
    sent = {heard(f"fb{count} {target}", 1, Move(0, 1, count - 5), listener) for count in (40, 41, 90)}
    assert len(sent) == 1


def test_each_side_of_a_battle_by_a_forest_hears_only_its_own_counts():
    happenings = GAME.apply(world_of(".a30 fb1 Ca Cb"), 0, Move(0, 1, 30))
    lost = GAME.told(happenings, None, True)[1].attackers_lost
    assert GAME.told(happenings, 0, False) == [
        Moved(0, 0, 1, 30, 0, 0),
        Fought(0, 0, 1, 1, True, 30, lost, None, None),
    ]
    assert GAME.told(happenings, 1, False) == [
        Moved(0, 0, 1, None, None, None),
        Fought(0, 0, 1, 1, True, None, None, 1, 1),
    ]


def test_a_march_out_of_a_forest_does_not_tell_how_many_a_mountain_sent_back():
    happenings = GAME.apply(world_of("fa9 ^ Ca Cb"), 0, Move(0, 1, 9))
    assert GAME.told(happenings, 1, False) == [Moved(0, 0, 1, None, None, None)]


def test_a_battle_in_the_open_is_public():
    happenings = GAME.apply(world_of(".a3 .b3 Ca Cb"), 0, Move(0, 1, 3))
    assert GAME.told(happenings, None, False) == GAME.told(happenings, None, True)


def test_the_odds_against_a_forest_are_the_same_whatever_stands_there():
    (odds,) = {attack_odds(GAME.view(world_of(f".a9 fb{count} Ca Cb"), 0), 0, 1, 9) for count in (0, 1, 50)}
    assert (odds.round_chance, odds.win, odds.beats) == (40, None, 6)


def test_a_rival_does_not_hear_of_failed_recruiting():
    world = world_of(". . .", ". Ca .", ". . Cb")
    do(world, Recruit(4))
    happenings = GAME.apply(world, 0, Recruit(4))
    assert [GAME.told(happenings, seat, False) for seat in (0, 1, None)] == [[RecruitFailed(0, 4)], [], []]
