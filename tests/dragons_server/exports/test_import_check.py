import pytest
from msgspec import msgpack

from dragons_server.exports import import_check
from dragons_server.exports.moving import imported
from dragons_server.store import seals
from shared.mistake import Mistake
from tests.dragons_server.real_games import SETUPS
from tests.fuzz.imports import export
from tests.fuzz.picks import leaves


def changed(setup, path, value):
    copy = msgpack.decode(export(setup))
    put(copy, path, value)
    return msgpack.encode(copy)


def put(data, path, value):
    for key in path[:-1]:
        data = data[key]
    data[path[-1]] = value


@pytest.mark.parametrize(
    "path", [("turns", 0, 1), ("seat_turns", 0, 2), ("seat_turns", -1, 3), ("plans", 0, 2)]
)
def test_no_part_may_unpack_past_the_limit(monkeypatch, path):
    monkeypatch.setattr(import_check, "LARGEST_PART", 2**20)
    with pytest.raises(Mistake, match="unpacks to more than 1 MiB"):
        imported(changed("talisman", path, seals.packed(bytes(2**20 + 1))))


def test_nor_may_all_parts_together(monkeypatch):
    monkeypatch.setattr(import_check, "LARGEST_UNPACKED", 2**20)
    imported(export("talisman"))
    with pytest.raises(Mistake, match="the game in this file unpacks to more than"):
        imported(changed("talisman", ("turns", 0, 1), seals.packed(bytes(2**20))))


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize(
    ("path", "value", "part"),
    [
        (("record", "state"), "lobby", "state"),
        (("record", "state"), "over", "state"),
        (("record", "saved_at"), float("nan"), "date"),
        (("record", "seats", 0, "colour"), 99, "seats"),
        (("record", "seats", 0, "fell_in"), 99, "seats"),
        (("record", "seats", 1, "controller", "level"), "wish", "no bot"),
        (("seat_turns", 0, 1), 7, "events"),
        (("seat_turns", 0, 2), seals.packed(b'],"forged":['), "events"),
        (("turns", -1, 1), b"damaged", "turns"),
        (("countdowns",), [[1, float("inf")]], "countdown"),
        (("chat_lines", 0, 1), "{}", "chat"),
    ],
)
def test_a_game_whose_parts_do_not_fit_is_refused(setup, path, value, part):
    with pytest.raises(Mistake, match=part):
        imported(changed(setup, path, value))


@pytest.mark.parametrize("setup", SETUPS)
def test_damage_to_an_earlier_turn_does_not_bar_the_game(setup):
    copy, claims = imported(changed(setup, ("turns", 0, 1), b"damaged"))
    assert (copy.record.turn > 1, len(claims)) == (True, 1)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_world_cannot_claim_a_size_that_would_fill_the_memory(setup):
    packed = seals.unpacked(msgpack.decode(export(setup))["turns"][-1][1])
    paths = [path for path, _ in leaves(msgpack.decode(packed))]
    sizes = {path: 1000 for path in paths if path[-1] in ("width", "height")}
    sizes |= {path: 10_000 for path in paths if path[-2:] == ("sky", "reach")}
    assert sizes
    for path, size in sizes.items():
        put(world := msgpack.decode(packed), path, size)
        with pytest.raises(Mistake, match="Expected `int` <="):
            imported(changed(setup, ("turns", -1, 1), seals.packed(msgpack.encode(world))))
