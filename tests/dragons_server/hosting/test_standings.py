from shared.protocol.limits import EVENING_SECONDS
from tests.dragons_server.toy_game import GOAL


def table(message):
    return [(each["name"], each["games"], each["wins"], each["points"]) for each in message["standings"]]


def won_by_bob(rig):
    ann, bob = rig.game("Ann", "Bob", bots=["normal"])
    ann.plan({"gift": 50}, ready=True)
    bob.plan({"gift": GOAL}, ready=True)
    return ann, bob


def test_standings_add_up_over_the_evenings_games(rig):
    ann, bob = won_by_bob(rig)
    assert table(ann.lobby) == table(ann.heard("games")[-1]) == [("Bob", 1, 1, 3), ("Ann", 1, 0, 2)]
    ann.game_id = ann.ok("create_game", game="toy", name="Again", seats=4)["game_id"]
    bob.join(ann.game_id)
    ann.do("start")
    ann.plan({"gift": GOAL}, ready=True)
    bob.plan({}, ready=True)
    assert table(bob.lobby) == [("Ann", 2, 1, 6), ("Bob", 2, 1, 4)]


def test_a_result_outlasts_a_restart_and_its_games_deletion_but_not_the_evening(rig):
    ann, bob = won_by_bob(rig)
    bob.close()
    ann.do("delete_game")
    rig.time_of_day += EVENING_SECONDS
    rig.restart()
    assert len(table(rig.player("Cat").heard("games")[-1])) == 2
    rig.time_of_day += 1
    assert table(rig.player("Dan").heard("games")[-1]) == []


def test_one_who_fell_keeps_that_place_though_the_bot_they_took_over_wins(rig):
    ann, bob = rig.game("Ann", "Bob", bots=["normal"])
    ann.plan({"resign": True}, ready=True)
    bob.plan({"gift": 50}, ready=True)
    ann.do("take_over", seat=2)
    ann.plan({"gift": GOAL}, ready=True)
    bob.plan({}, ready=True)
    assert table(bob.lobby) == [("Bob", 1, 0, 2), ("Ann", 1, 0, 1)]


def test_a_latecomer_is_credited_with_the_seat_of_the_bot(rig):
    (ann,) = rig.game("Ann", bots=["normal"])
    dan = rig.player("Dan")
    dan.game_id = ann.game_id
    dan.do("take_over", seat=1)
    dan.plan({"gift": GOAL}, ready=True)
    ann.plan({}, ready=True)
    assert table(ann.lobby) == [("Dan", 1, 1, 2), ("Ann", 1, 0, 1)]
