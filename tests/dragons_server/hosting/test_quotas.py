import pytest

from shared.protocol import limits, refusals

GAME = {"game": "toy", "name": "Evening", "seats": 2}


def test_a_connection_is_in_only_so_many_games_at_once(rig):
    ann, bob = rig.player("Ann"), rig.player("Bob")
    other = bob.ok("create_game", **GAME)["game_id"]
    own = [ann.ok("create_game", **GAME)["game_id"] for _ in range(limits.MOST_GAMES_ENTERED)]
    ways_in = {"join": {}, "watch": {}, "start": {}, "take_over": {"seat": 1}, "claim_seat": {"code": "x"}}
    for kind, fields in ways_in.items():
        assert ann.refusal(kind, game_id=other, **fields)["message"] == refusals.TOO_MANY_ENTERED
    assert ann.refusal("create_game", **GAME)["message"] == refusals.TOO_MANY_ENTERED
    ann.ok("start", game_id=own[0])
    ann.ok("leave", game_id=own[0])
    ann.ok("join", game_id=other)


def test_large_games_use_up_the_quota_sooner(rig, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SEATS_ENTERED", 3)
    ann = rig.player("Ann")
    ann.ok("create_game", **GAME), ann.ok("create_game", **GAME), ann.ok("start", game_id=1)
    assert ann.refusal("start", game_id=2)["message"] == refusals.TOO_MANY_ENTERED
    ann.ok("leave", game_id=1)
    ann.ok("start", game_id=2)


@pytest.mark.parametrize("limit", ["MOST_UNFINISHED_GAMES_HOSTED", "MOST_GAMES_HOSTED"])
def test_an_account_that_hosts_too_many_games_must_delete_one_and_others_need_not(rig, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    ann = rig.player("Ann")
    ann.ok("create_game", **GAME), ann.ok("create_game", **GAME)
    assert ann.refusal("create_game", **GAME)["message"] == refusals.TOO_MANY_HOSTED
    rig.player("Bob").ok("create_game", **GAME)
    ann.ok("delete_game", game_id=1)
    ann.ok("create_game", **GAME)


def test_a_server_holds_only_so_many_games(rig, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GAMES", 1)
    rig.lobby("Ann")
    assert rig.player("Bob").refusal("create_game", **GAME)["message"] == refusals.TOO_MANY_GAMES
