import pytest

from dragons_server.hosting import game_lists


@pytest.fixture
def crowd(rig, monkeypatch):
    monkeypatch.setattr(game_lists, "GUESTS_AT_ONCE", 2)
    return [rig.player(f"Player {number}") for number in range(5)]


def create(client):
    client.ok("create_game", game="toy", name="Evening", seats=2)


def games_known(crowd):
    return [len(client.heard("games")[-1]["games"]) for client in crowd]


def rest(rig, times=1):
    rig.clock.pump([game_lists.REST_SECONDS] * times)


def test_a_crowd_gets_the_list_a_few_at_a_time(rig, crowd):
    create(crowd[0])
    assert games_known(crowd) == [1, 1, 0, 0, 0]
    rest(rig)
    assert games_known(crowd) == [1, 1, 1, 1, 0]
    rest(rig, 2)
    assert games_known(crowd) == [1] * 5
    assert [client.listed["your_seat"] for client in crowd] == [0, None, None, None, None]


def test_those_who_wait_get_the_newest_list_before_anyone_gets_a_second(rig, crowd):
    create(crowd[0])
    rest(rig, 4)
    create(crowd[0])
    create(crowd[1])
    rest(rig)
    assert games_known(crowd) == [2, 2, 3, 3, 1]
    rest(rig, 2)
    assert games_known(crowd) == [3] * 5


def test_one_who_goes_gives_up_their_place(rig, crowd):
    create(crowd[0])
    crowd.pop(2).close()
    rest(rig)
    assert games_known(crowd) == [1] * 4


@pytest.mark.parametrize(("bots", "offers"), [([], []), (["normal"], [[2]])])
def test_a_defeat_sends_the_list_again_only_where_it_puts_a_bots_seat_on_offer(rig, bots, offers):
    ann, bob = rig.game("Ann", "Bob", bots=bots)
    lists = len(ann.heard("games"))
    ann.plan({"resign": True}, ready=True)
    bob.plan({}, ready=True)
    assert ann.lobby["seats"][0]["out"]
    assert [each["games"][0]["bot_seats"] for each in ann.heard("games")[lists:]] == offers


def test_the_list_tells_a_pause_from_a_game_that_was_put_by(rig):
    ann, bob = rig.game("Ann", "Bob")
    cat = rig.player("Cat")
    bob.close()
    assert (cat.listed["state"], cat.listed["pause"]) == ("paused", "dropped")
    ann.do("leave")
    assert (cat.listed["state"], cat.listed["pause"]) == ("paused", "saved")
