"""Who may send each request, in every registered game. A new type fails here until it has a row."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple, get_args

import msgspec
import pytest

from dragons_server.bots.registry import new_bot
from dragons_server.games.registry import GAMES
from dragons_server.operating import orders
from dragons_server.operating.desk import Desk
from shared.dice import Dice
from shared.protocol.requests import Request
from tests.dragons_server.games.test_conformance import facts_of
from tests.dragons_server.postman import answer as orders_for
from tests.dragons_server.postman import as_field, exported
from tests.dragons_server.real_games import SETUPS
from tests.dragons_server.rig import Rig
from tests.dragons_server.scene import ABSENT_SEAT, BOT_SEAT, Scene
from tests.end_to_end.wire_client import PASSWORD

TYPES = {kind.__struct_config__.tag: kind for kind in get_args(Request)}
INSIDE = ("host", "player", "spectator", "neighbour", "stranger")
OUTSIDE = {"silent": "hello_first", "anonymous": "not_logged_in", "logged_out": "not_logged_in"}

UNSEATED = dict.fromkeys(("spectator", "neighbour", "stranger"), "not_your_seat")
STRANGERS = dict.fromkeys(("neighbour", "stranger"), "not_your_seat")
LOCKED_OUT = dict.fromkeys(("neighbour", "stranger"), "game_password")
NOT_HOST = UNSEATED | {"player": "not_host"}
SEATED = dict.fromkeys(("host", "player"), "not_allowed")
LOGGED_IN = dict.fromkeys(INSIDE, "already_logged_in") | {"anonymous": None, "logged_out": None}
ANYONE = dict.fromkeys(OUTSIDE)


class Row(NamedTuple):
    kind: str
    state: str
    rightful: str
    refused: dict[str, str | None]
    """The code for each role. Those of OUTSIDE are added, unless they are given as None."""
    fields: dict | Callable = lambda scene: {}
    applies: Callable = lambda declaration, options: True


def has_turns(declaration, options):
    return not declaration.live


def is_live(declaration, options):
    return declaration.live


def has_sides(declaration, options):
    return bool(declaration.sides)


def has_no_sides(declaration, options):
    return not declaration.sides


def has_seat_options(declaration, options):
    return any(each.seat_options for each in declaration.scenarios_in(options))


def a_command(scene):
    """One that the player may give, and the host may not."""
    if scene.rig.declaration.sides:
        world, bad = scene.rig.world(scene.game_id), facts_of(scene.rig.name).bad_commands
        (command,) = set(bad(world, 0)) - set(bad(world, 1))
        return {"command": msgspec.to_builtins(command)}
    game, bot = GAMES[scene.rig.name], new_bot(scene.rig.name, "hard", Dice.seeded("command"))
    view_type = type(game.view(scene.rig.world(scene.game_id), 1))
    for _ in range(100):
        if command := bot.act(
            msgspec.json.decode(msgspec.json.encode(scene.player.state["view"]), type=view_type)
        ):
            return {"command": msgspec.to_builtins(command)}
        scene.rig.play(1)
    pytest.fail("the bot gave no command")


def a_claim(scene):
    """The game is imported twice, and one copy's code does not open the other."""
    rig = scene.rig
    desk = Desk(rig.server, rig.database, stop=None)
    contents = rig.operate(desk.obey(orders.Export(scene.game_id)))
    one, other = (rig.operate(desk.obey(orders.Import(contents))) for _ in range(2))
    fields = {"game_id": one.game_id, "code": one.claims[0].code}
    assert_refused(scene, "stranger", "claim_seat", fields | {"game_id": other.game_id}, "bad_claim")
    return fields


def a_token(scene):
    return {"token": scene.rig.greeted().ok("login", name="Cy", password=PASSWORD)["token"]}


def a_game(scene):
    return {"game": scene.rig.name, "name": "New", "seats": 2}


def a_turn_file(scene):
    scene.host.do("set_seat", seat=BOT_SEAT, by_file="Eve")
    scene.host.do("start")
    return exported(scene.host, BOT_SEAT)


ROWS = [
    Row("hello", "lobby", "silent", ANYONE, {"protocol": 1}),
    Row("ping", "lobby", "silent", ANYONE),
    Row("register", "lobby", "anonymous", LOGGED_IN, {"name": "New", "password": PASSWORD}),
    Row("login", "lobby", "anonymous", LOGGED_IN, {"name": "Cy", "password": PASSWORD}),
    Row("token_login", "lobby", "anonymous", LOGGED_IN, a_token),
    Row("solo_login", "lobby", "", LOGGED_IN | {"anonymous": "not_allowed"}, {"name": "Ann", "secret": ""}),
    Row("logout", "lobby", "player", {}),
    Row("change_password", "lobby", "player", {}, {"old_password": PASSWORD, "new_password": "new"}),
    Row("create_game", "lobby", "stranger", {}, a_game),
    Row("join", "lobby", "spectator", LOCKED_OUT),
    Row("join", "running", "player", LOCKED_OUT | {"spectator": "game_full"}, applies=has_no_sides),
    Row("join", "running", "spectator", LOCKED_OUT, applies=has_sides),
    Row("watch", "running", "spectator", LOCKED_OUT | SEATED),
    Row("claim_seat", "running", "stranger", {}, a_claim),
    Row("leave", "lobby", "player", STRANGERS),
    Row("leave", "running", "spectator", STRANGERS),
    Row("set_seat", "lobby", "host", NOT_HOST, {"seat": BOT_SEAT, "bot": "easy"}),
    Row("set_options", "lobby", "host", NOT_HOST, {"options": {"full_sight": True}}),
    Row("set_options", "running", "host", NOT_HOST, {"options": {"turn_seconds": 90}}, has_turns),
    Row(
        "set_seat_options",
        "lobby",
        "player",
        UNSEATED | {"host": "not_allowed"},
        lambda scene: {"seat": 1, "options": scene.seat_option},
        has_seat_options,
    ),
    Row("set_seat_options", "lobby", "", UNSEATED | SEATED, {"seat": ABSENT_SEAT}),
    Row("dress_seat", "lobby", "player", UNSEATED, {"seat": 1, "emblem": 9}),
    Row("dress_seat", "lobby", "host", NOT_HOST, {"seat": ABSENT_SEAT, "emblem": 9}),
    Row("set_ready", "lobby", "player", UNSEATED, {"ready": True}),
    Row("kick", "lobby", "host", NOT_HOST, {"seat": ABSENT_SEAT}),
    Row("add_companion", "lobby", "host", UNSEATED, {"name": "Kim"}, has_turns),
    Row("add_companion", "lobby", "", UNSEATED | SEATED, {"name": "Kim"}, is_live),
    Row("change_seat", "running", "player", UNSEATED | {"host": "not_your_seat"}, {"seat": 1}),
    Row("delete_game", "lobby", "host", NOT_HOST | {"host": "not_allowed"}),
    Row("delete_game", "running", "host", NOT_HOST | {"host": "not_allowed"}),
    Row("say", "running", "spectator", STRANGERS, {"text": "Hello"}),
    Row("pause", "running", "host", NOT_HOST),
    Row("resume", "running", "host", NOT_HOST, lambda scene: scene.host.do("pause") and {}),
    Row("give_seat", "running", "host", NOT_HOST, {"seat": ABSENT_SEAT, "name": "Sue"}),
    Row(
        "export_turn",
        "lobby",
        "host",
        NOT_HOST,
        lambda scene: a_turn_file(scene) and {"seat": BOT_SEAT},
        has_turns,
    ),
    Row(
        "import_orders",
        "lobby",
        "host",
        NOT_HOST,
        lambda scene: as_field(orders_for(a_turn_file(scene), {})),
        has_turns,
    ),
    Row("run_turn", "lobby", "host", NOT_HOST, lambda scene: a_turn_file(scene) and {"turn": 1}, has_turns),
    *(
        Row(kind, "running", "", NOT_HOST | {"host": "not_allowed"}, fields, is_live)
        for kind, fields in (
            ("export_turn", {"seat": 1}),
            ("import_orders", {"file": ""}),
            ("run_turn", {"turn": 1}),
        )
    ),
    Row("start", "lobby", "host", NOT_HOST),
    Row("take_over", "running", "spectator", LOCKED_OUT | SEATED, {"seat": BOT_SEAT}),
    Row(
        "take_over", "running", "", LOCKED_OUT | SEATED | {"spectator": "not_allowed"}, {"seat": ABSENT_SEAT}
    ),
    Row(
        "plan",
        "running",
        "player",
        UNSEATED | {"host": "not_your_seat"},
        {"turn": 1, "plan": {}, "seat": 1, "ready": True},
        has_turns,
    ),
    Row("plan", "running", "", UNSEATED | SEATED, {"turn": 1, "plan": {}}, is_live),
    # A rightful move needs a battle, which hosting/turns/test_battles.py has.
    Row(
        "fight",
        "running",
        "",
        UNSEATED | dict.fromkeys(SEATED, "stale_move"),
        {"turn": 1, "battle": 1, "move": None},
    ),
    Row("command", "running", "player", UNSEATED | {"host": "refused"}, a_command, is_live),
    Row("command", "running", "", UNSEATED | SEATED, {"command": {}}, has_turns),
    *(
        row
        for kind in ("figures", "replay")
        for row in (
            Row(kind, "running", "", dict.fromkeys(INSIDE, "wrong_state") | LOCKED_OUT, {"turn": 1}),
            Row(kind, "over", "spectator", LOCKED_OUT, {"turn": 1}),
        )
    ),
]
CASES = [
    pytest.param(setup, row, id=f"{setup}-{row.kind}-{row.state}-{row.rightful or 'nobody'}")
    for setup, (name, options) in SETUPS.items()
    for row in ROWS
    if row.applies(GAMES[name].declaration, options)
]


def assert_refused(scene, role, kind, fields, code):
    everyone = [getattr(scene, each) for each in (*INSIDE, *OUTSIDE)]
    before = scene.stored()
    with scene.untold(*everyone):
        assert (role, getattr(scene, role).refusal(kind, **fields)["code"]) == (role, code)
    assert scene.stored() == before


@pytest.mark.parametrize("setup", SETUPS)
def test_every_type_of_request_has_a_row(setup):
    assert {case.values[1].kind for case in CASES if case.values[0] == setup} == set(TYPES)


@pytest.mark.parametrize(("setup", "row"), CASES)
def test_a_request_is_taken_only_from_its_rightful_sender_and_a_refusal_leaves_no_trace(tmp_path, setup, row):
    scene = Scene(tmp_path / "store", setup, row.state)
    with closing(scene.rig.database):
        fields = {"game_id": scene.game_id} if "game_id" in TYPES[row.kind].__struct_fields__ else {}
        fields |= row.fields(scene) if callable(row.fields) else row.fields
        for role, code in (OUTSIDE | row.refused).items():
            if code:
                assert_refused(scene, role, row.kind, fields, code)
        if "game_id" in fields:
            assert_refused(scene, "host", row.kind, fields | {"game_id": 99}, "no_such_game")
        if row.kind == "delete_game":
            scene.player.close()
        if row.rightful:
            answer = getattr(scene, row.rightful).ask(row.kind, **fields)
            assert answer["type"] in ("ok", "welcome"), answer


def test_a_solo_login_needs_a_solo_server_and_its_secret(tmp_path):
    rig = Rig(tmp_path / "store")
    rig.restart(solo_secret="secret")
    with closing(rig.database):
        client = rig.greeted()
        client.refusal("solo_login", name="Ann", secret="guess")
        client.ok("solo_login", name="Ann", secret="secret")
