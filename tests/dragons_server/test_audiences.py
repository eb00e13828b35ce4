"""What each role is sent, in every registered game."""

import msgspec
import pytest

from dragons_server.games.registry import GAMES
from dragons_server.hosting.passwords import KICK_SECONDS
from tests.dragons_server.real_games import SETUPS
from tests.dragons_server.scene import ABSENT_SEAT, BOT_SEAT, KEY, Scene

LISTS = ("games",)


@pytest.fixture(params=SETUPS)
def staged(request, tmp_path):
    scenes = []

    def stage(state):
        scenes.append(Scene(tmp_path / "store", request.param, state))
        return scenes[0]

    yield stage
    scenes[0].rig.database.close()


def last_view(client):
    return [each for each in client.heard() if each["type"] in ("view", "state")][-1]


def plain(view):
    return msgspec.json.decode(msgspec.json.encode(view))


def test_each_gets_their_own_view_and_outsiders_only_the_list(staged):
    scene = staged("running")
    with (
        scene.untold(scene.stranger, but=LISTS),
        scene.untold(scene.anonymous, scene.silent, scene.logged_out),
    ):
        scene.rig.step(scene.host, scene.player)
        scene.host.do("pause")
    game, world = GAMES[scene.rig.name], scene.rig.world(scene.game_id)
    for seat, client in ((0, scene.host), (1, scene.player), (None, scene.spectator)):
        view = game.watchers_view(world, False) if seat is None else game.view(world, seat)
        if last_view(client).get("brief"):
            view = game.stream.brief(view)
        assert (last_view(client)["seat"], last_view(client)["view"]) == (seat, plain(view))
    assert {each.get("game_id") for each in scene.neighbour.heard()} == {None, scene.other_id}
    for client in (scene.host, scene.spectator, scene.stranger):
        assert not any(secret in client.transport.value() for secret in (b"argon2", KEY.encode()))


def test_a_line_of_chat_reaches_only_its_audience_now_and_later(staged):
    scene = staged("lobby")
    scene.host.do("dress_seat", seat=ABSENT_SEAT, team=1)
    scene.host.do("start")
    scene.player.do("say", text="all")
    scene.player.do("say", text="team", to="team")
    scene.host.do("say", text="seat", to="seat", seat=1)
    scene.spectator.do("say", text="watchers", to="team")
    scene.neighbour.do("say", text="elsewhere")
    mate = scene.rig.returning("Cy", scene.game_id)
    scene.stranger.do("take_over", seat=BOT_SEAT, password=KEY)
    for client, texts in (
        (scene.host, ["all", "seat"]),
        (scene.player, ["all", "team", "seat"]),
        (mate, ["all", "team"]),
        (scene.spectator, ["all", "watchers"]),
        (scene.stranger, ["all"]),
        (scene.neighbour, ["elsewhere"]),
    ):
        assert [line["text"] for chat in client.heard("chat") for line in chat["lines"]] == texts


def test_chat_cannot_turn_what_follows_it_round(rig):
    (ann,) = rig.lobby("Ann", bots=["normal"])
    ann.do("say", text="a\u202eb\u2067c\x1b\nשלום")
    assert ann.heard("chat")[-1]["lines"][0]["text"] == "abc שלום"


@pytest.mark.parametrize("staged", [each for each in SETUPS if "+" in each], indirect=True)
def test_a_seats_own_options_are_sent_to_that_seat_alone(staged):
    scene = staged("lobby")
    scene.player.do("set_seat_options", seat=1, options=scene.seat_option)
    scene.host.do("start")
    ((key, value),) = scene.seat_option.items()
    assert scene.player.lobby["seat_options"] == {f"{key}.1": value}
    for client in (scene.host, scene.spectator, scene.stranger, scene.neighbour):
        assert f'"{key}.1"'.encode() not in client.transport.value()


def test_those_who_have_left_hear_no_more(staged):
    scene = staged("running")
    scene.player.do("leave")
    scene.spectator.do("leave")
    with scene.untold(scene.player, scene.spectator, but=LISTS):
        scene.host.do("resume")
        scene.host.do("say", text="gone")
        scene.rig.step(scene.host)
    assert scene.spectator.cannot("say", text="still here") == "not_your_seat"


def test_a_replaced_player_neither_hears_nor_orders_nor_gets_back_in(staged):
    scene = staged("running")
    former = scene.rig.player("Cy", "login")
    former.game_id = scene.game_id
    with scene.untold(former, but=LISTS):
        scene.host.do("give_seat", seat=ABSENT_SEAT, name="Sue")
        scene.host.do("say", text="for the seat", to="seat", seat=ABSENT_SEAT)
        scene.rig.step(scene.host, scene.player, scene.spectator)
    assert last_view(scene.spectator)["seat"] == ABSENT_SEAT
    assert former.cannot("plan", turn=1, plan={}) == former.cannot("command", command={}) == "not_your_seat"
    if scene.rig.declaration.sides:
        assert former.do("join", password=KEY)["seat"] == BOT_SEAT
    else:
        assert former.cannot("join", password=KEY) == "game_full"


def test_a_kicked_player_hears_no_more_and_is_kept_out_for_a_while(staged):
    scene = staged("lobby")
    scene.host.do("kick", seat=1)
    with scene.untold(scene.player, but=LISTS):
        scene.host.do("say", text="gone")
        assert {scene.player.cannot(kind, password=KEY) for kind in ("join", "watch")} == {"not_allowed"}
        scene.host.do("start")
        assert scene.player.cannot("take_over", seat=BOT_SEAT, password=KEY) == "not_allowed"
        scene.host.do("pause")
    scene.rig.wait(KICK_SECONDS)
    scene.player.do("watch", password=KEY)


def test_a_join_that_waits_behind_the_kick_is_refused(rig):
    ann, bob = rig.lobby("Ann", "Bob")
    rig.disk.hold()
    ann.send("kick", game_id=ann.game_id, seat=1)
    asked = bob.send("join", game_id=ann.game_id)
    rig.disk.release()
    assert bob.wait_for(id=asked)["message"].endswith(f"You may return in {KICK_SECONDS} s.")
