import pytest

from shared.protocol.errors import Refusal


def host_log(rig, game_id):
    return rig.operate(rig.server.hall.host_log(game_id))


def test_the_log_names_the_seats_and_joins_every_turn_and_no_client_hears_it(handicapped):
    (ann,) = handicapped.game("Ann", bots=["normal"], handicap=True)
    ann.plan({"gift": 9}, ready=True)
    assert b"Turn 1" not in ann.transport.value()
    handicapped.restart()
    lines = ["Seat 0: Ann", "Seat 1: normal bot", "Turn 1: [1, 1]", "Turn 2: [10, 2]"]
    assert host_log(handicapped, ann.game_id) == lines


def test_a_game_without_a_log_says_why(handicapped):
    (ann,) = handicapped.lobby("Ann", seats=2)
    with pytest.raises(Refusal, match="has not begun"):
        host_log(handicapped, ann.game_id)
    ann.do("start")
    with pytest.raises(Refusal, match="no scenario"):
        host_log(handicapped, ann.game_id)
    with pytest.raises(Refusal, match="no game 7"):
        host_log(handicapped, 7)
