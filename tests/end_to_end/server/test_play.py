"""Talisman on a real server process, played with the fewest fields that the protocol allows."""

import pytest

from tests.end_to_end.server_process import ServerProcess
from tests.end_to_end.wire_client import PASSWORD


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "server") as server:
        yield server
        assert "Traceback" not in server.log()


def begin(host, *guests, bots=("normal",), turn_seconds=3600, **options):
    """Returns the game's id."""
    game_id = host.ok(
        "create_game",
        game="talisman",
        name="Friday",
        seats=1 + len(guests) + len(bots),
        bots=bots,
        options={"turn_seconds": turn_seconds, **options},
    )["game_id"]
    for guest in guests:
        guest.ok("join", game_id=game_id)
    host.ok("start", game_id=game_id)
    return game_id


def upload(client, view, plan, ready=False, **more):
    return client.ask("plan", game_id=view["game_id"], turn=view["turn"], plan=plan, ready=ready, **more)


def rejoined(client, game_id):
    client.ok("join", game_id=game_id)
    return client.wait_for("view")


def budget(view):
    return view["plan"]["research"]["gold"]


def test_two_players_and_a_bot_play_months_that_end_when_all_are_ready(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    begin(ann, bob)
    for turn in (1, 2, 3):
        anns, bobs = ann.wait_for("view"), bob.wait_for("view")
        assert (anns["turn"], bobs["turn"]) == (turn, turn)
        assert 0 < anns["seconds_left"] <= 3600
        assert anns["view"]["home"] != bobs["view"]["home"]
        if turn == 1:
            anns["plan"]["research"]["gold"], bobs["plan"]["research"]["gold"] = 7, 3
        assert (budget(anns), budget(bobs)) == (7, 3)
        assert upload(ann, anns, anns["plan"], ready=True)["dropped"] == []
        assert upload(bob, bobs, bobs["plan"], ready=True)["dropped"] == []


def test_a_views_plan_can_be_sent_back_as_it_is_until_the_game_ends(server):
    ann = server.player("Ann")
    begin(ann, bots=("normal", "random", "idle"), month_limit=6)
    while (view := ann.wait_for("view"))["seconds_left"] is not None:
        assert upload(ann, view, view["plan"], ready=True)["dropped"] == []
    assert view["turn"] == 7
    assert len(ann.wait_for("lobby", state="over")["outcome"]["ranks"]) == 4
    assert upload(ann, view, view["plan"])["code"] == "turn_over"


def test_an_illegal_order_is_named_and_the_rest_of_the_plan_stands(server):
    ann = server.player("Ann")
    game_id = begin(ann)
    view = ann.wait_for("view")
    home = next(iter(view["plan"]["cities"]))
    answer = upload(ann, view, {"cities": {home: {"tax": 900}}, "research": {"gold": 7}})
    (dropped,) = answer["dropped"]
    assert dropped["order"] == f"cities.{home}"
    assert "tax" in dropped["reason"]
    assert upload(ann, view, ["no", "object"])["code"] == "bad_plan"
    stored = rejoined(ann, game_id)
    assert stored["plan"]["cities"] == view["plan"]["cities"]
    assert budget(stored) == 7


def test_the_countdown_ends_a_silent_players_month_and_a_late_plan_is_refused(server):
    ann = server.player("Ann")
    game_id = begin(ann, turn_seconds=5)
    first = ann.wait_for("view", turn=1)
    ann.wait_for("last_call", turn=1)
    ann.wait_for("view", turn=2)
    refusal = upload(ann, first, {"research": {"gold": budget(first) + 7}})
    assert (refusal["type"], refusal["code"]) == ("error", "turn_over")
    assert "too late" in refusal["message"]
    assert budget(rejoined(ann, game_id)) == budget(first)


def test_a_killed_server_has_its_accounts_games_and_acknowledged_plans_back(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    game_id = begin(ann, bob)
    for player in (ann, bob):
        upload(player, player.wait_for("view"), {}, ready=True)
    before = ann.wait_for("view", turn=2)
    assert upload(ann, before, {"research": {"gold": 7}}, ready=True)["type"] == "ok"
    fingerprint = server.fingerprint

    server.kill()
    server.start()

    assert server.fingerprint == fingerprint
    ann, bob = server.player("Ann", "login"), server.player("Bob", "login")
    (listed,) = ann.wait_for("games")["games"]
    assert (listed["game_id"], listed["turn"], listed["your_seat"]) == (game_id, 2, 0)
    bobs, after = rejoined(bob, game_id), rejoined(ann, game_id)
    assert after["view"] == before["view"]
    assert (budget(after), after["ready"]) == (7, True)
    upload(bob, bobs, bobs["plan"], ready=True)
    assert budget(ann.wait_for("view", turn=3)) == 7


def test_broken_frames_are_named_and_disturb_neither_the_sender_nor_the_other_player(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    game_id = begin(ann, bob)
    anns, bobs = ann.wait_for("view"), bob.wait_for("view")
    upload(bob, bobs, {"research": {"gold": 3}}, ready=True)
    plan = b'{"type": "plan", "id": 99, "game_id": %d, "turn": 1, "plan": {"research": %b}}'
    for payload, cause in [
        (b"", "JSON"),
        (b"{not json", "JSON"),
        (b'{"type": "\xff"}', "UTF-8"),
        (b"[1, 2]", "object"),
        (b'{"type": "dance", "id": 99}', "dance"),
        (b'{"type": "join", "id": 99}', "game_id"),
        (b'{"type": "join", "id": 99, "game_id": %b}' % (b"9" * 4000), "game_id"),
        (plan % (game_id, b'"\\u0000"'), "NUL"),
        (plan % (game_id, b"[" * 100 + b"]" * 100), "nested"),
        (plan % (game_id, b"[" * 200_000 + b"]" * 200_000), "nested"),
    ]:
        bob.send_frame(payload)
        assert cause in bob.wait_for("error")["message"]

    upload(ann, anns, anns["plan"], ready=True)
    ann.wait_for("view", turn=2)
    assert budget(bob.wait_for("view", turn=2)) == 3


def test_an_oversize_frame_closes_that_connection_alone_and_repeats_no_request(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    begin(ann)
    bob.ok("create_game", game="talisman", name="Once", seats=2, bots=[], options={})
    bob.write(b"\xff\xff\xff\xff" + b"x" * 50_000)
    assert bob.wait_for("error")["code"] == "frame_too_large"
    with pytest.raises((EOFError, ConnectionError)):
        bob.wait_for("ok")

    upload(ann, ann.wait_for("view"), {}, ready=True)
    ann.wait_for("view", turn=2)
    games = server.player("Bob", "login").wait_for("games")["games"]
    assert [game["name"] for game in games] == ["Once", "Friday"]


def test_large_plans_sent_without_waiting_are_all_answered_in_order(server):
    ann = server.player("Ann")
    game_id = begin(ann)
    ann.wait_for("view")
    sent = [
        ann.send("plan", game_id=game_id, turn=1, plan={"research": {"gold": gold}}, padding="x" * 500_000)
        for gold in range(1, 13)
    ]
    assert [ann.wait_for("ok")["id"] for _ in sent] == sent
    assert budget(rejoined(ann, game_id)) == 12


def test_the_log_holds_no_password_or_token(server):
    client = server.connect()
    client.hello()
    token = client.ok("register", name="Ann", password=PASSWORD)["token"]
    assert server.stop() == 0
    assert "Ann" in server.log()
    assert PASSWORD not in server.log()
    assert token not in server.log()
