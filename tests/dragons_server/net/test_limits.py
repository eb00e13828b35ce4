import pytest

from dragons_server.net import roll
from dragons_server.net.pace import WEIGHTS
from shared.protocol import refusals
from shared.protocol.limits import (
    LARGEST_FRAME_BEFORE_LOGIN,
    LARGEST_REQUEST,
    LOGIN_SECONDS,
    REQUESTS_A_SECOND,
    REQUESTS_AT_ONCE,
)
from shared.protocol.requests import Say
from tests.dragons_server.crowd import Visitor
from tests.end_to_end.wire_client import PASSWORD


def last_words(client):
    return [error["message"] for error in client.heard("error") if client.transport.disconnecting]


def test_a_flood_is_slowed_but_loses_nothing_and_slows_nobody_else(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.wait(1)
    for _ in range(REQUESTS_AT_ONCE + 2 * REQUESTS_A_SECOND):
        ann.send("ping")
    upload = ann.upload({"step": 1})
    assert (len(ann.heard("ok")), ann.transport.producerState) == (REQUESTS_AT_ONCE + 1, "paused")
    assert bob.plan({})["type"] == "ok"
    rig.play(1)
    assert len(ann.heard("ok")) == REQUESTS_AT_ONCE + REQUESTS_A_SECOND + 1
    rig.play(1.5)
    assert (ann.wait_for(id=upload)["type"], ann.transport.producerState) == ("ok", "producing")


def test_large_and_costly_requests_count_for_more(rig):
    ann, bob = rig.lobby("Ann", "Bob")
    rig.wait(1)
    for _ in range(9):
        ann.send("ping", padding="x" * (LARGEST_REQUEST - 100))
    for _ in range(REQUESTS_AT_ONCE // WEIGHTS[Say] + 9):
        bob.send("say", game_id=1, text="Hi")
    assert (len(ann.heard("ok")), len(bob.heard("ok"))) == (8, REQUESTS_AT_ONCE // WEIGHTS[Say] + 1)


def test_a_new_connection_does_not_clear_an_accounts_debt(rig):
    rig.player("Ann")
    rig.server.paces.of(1, rig.clock).spend(REQUESTS_AT_ONCE + REQUESTS_A_SECOND)
    again = rig.player("Ann", "login")
    again.send("ping")
    assert again.heard("ok") == []
    rig.wait(1)
    assert len(again.heard("ok")) == 1


def test_little_is_read_from_a_stranger_whose_login_is_waiting(rig):
    stranger = rig.greeted()
    rig.disk.hold()
    stranger.send("login", name="Ann", password=PASSWORD)
    stranger.write(bytes(LARGEST_FRAME_BEFORE_LOGIN + 1))
    assert stranger.transport.producerState == "paused"


def test_the_time_to_log_in_is_not_stretched_by_pings_or_failures_and_begins_anew_at_logout(rig):
    idle, typist, leaver = rig.greeted(), rig.greeted(), rig.player("Bob")
    rig.clock.advance(LOGIN_SECONDS - 1)
    idle.ok("ping"), idle.hello(), idle.refusal("login", name="Bob", password="guess")
    typist.ok("register", name="Ann", password=PASSWORD)
    leaver.ok("logout")
    rig.clock.advance(1)
    assert list(map(last_words, (idle, typist, leaver))) == [[refusals.LOGIN_TOO_LATE], [], []]
    rig.clock.advance(LOGIN_SECONDS)
    assert list(map(last_words, (typist, leaver))) == [[], [refusals.LOGIN_TOO_LATE]]


@pytest.fixture
def small(rig, monkeypatch):
    monkeypatch.setattr(roll, "MOST_CONNECTIONS", 5)
    monkeypatch.setattr(roll, "MOST_CONNECTIONS_AN_ADDRESS", 3)
    return rig


def test_idle_connections_make_room_for_others_and_never_push_out_a_player(small):
    ann, typist = Visitor(small, "flood"), Visitor(small, "a")
    ann.ok("register", name="Ann", password=PASSWORD)
    flood = [Visitor(small, "flood") for _ in range(3)]
    assert list(map(last_words, flood)) == [[refusals.TOO_MANY_CONNECTIONS], [], []]
    late = [Visitor(small, "b"), Visitor(small, "c")]
    assert list(map(bool, map(last_words, flood))) == [True, True, False]
    assert not any(map(last_words, [ann, typist, *late]))


def test_a_server_full_of_players_says_so_until_one_leaves(small):
    players = [Visitor(small, str(number)) for number in range(5)]
    for number, player in enumerate(players):
        player.ok("register", name=f"Player {number}", password=PASSWORD)
    turned_away = [Visitor(small) for _ in range(roll.MOST_LINGERING + 1)]
    assert last_words(turned_away[0]) == [refusals.TOO_MANY_CONNECTIONS]
    assert [each.transport.disconnected for each in turned_away] == [False] * roll.MOST_LINGERING + [True]
    players[0].close()
    Visitor(small).ok("login", name="Player 0", password=PASSWORD)
