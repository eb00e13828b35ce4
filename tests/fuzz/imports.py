"""An exported game is refused in one line, or else a server lists it, shows it and takes its players back."""

from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json, msgpack

from dragons_server.exports import moving
from dragons_server.exports.game_file import read_game_file, wrapped
from dragons_server.store import seals
from dragons_server.store.copies import add_copy, copy_of
from shared.mistake import Mistake
from shared.protocol.codec import decode_message
from tests.dragons_server.real_games import SETUPS, RealRig
from tests.fuzz.picks import Picks, words_of

MOST_CHANGES = 3


@cache
def export(setup):
    with TemporaryDirectory() as folder:
        rig = RealRig(Path(folder, "server.sqlite3"), setup)
        with closing(rig.database):
            ann = rig.player("Ann")
            rig.open(ann, 2, ["normal"])
            ann.do("start")
            ann.do("say", text="Good evening")
            rig.step(ann)
            if not rig.declaration.live:
                ann.plan({})
            return moving.exported(copy_of(rig.database, ann.game_id))


def repacked(part, codec, picks):
    data = codec.decode(seals.unpacked(part))
    return seals.packed(codec.encode(picks.changed(data, words_of(data))))


def tampered(contents, picks):
    copy = msgpack.decode(contents)
    packed = [(row, 1, msgpack) for row in copy["turns"][-1:] * 4 + copy["turns"][:1]]
    packed += [(row, 2, json) for row in copy["plans"] + copy["seat_turns"][-2:]]
    packed += [(row, 3, msgpack) for row in copy["seat_turns"][-1:] if row[3]]
    for _ in range(picks.of(range(MOST_CHANGES))):
        row, column, codec = picks.of(packed)
        row[column] = repacked(row[column], codec, picks)
    for _ in range(picks.of(range(MOST_CHANGES))):
        part = picks.of(["record"] * 4 + list(copy))
        copy[part] = picks.changed(copy[part], [*words_of(copy["record"]), "lobby", "over", "paused"])
    return msgpack.encode(copy)


def try_input(data):
    picks = Picks(data)
    setup = picks.of(list(SETUPS))
    with TemporaryDirectory() as folder:
        path = Path(folder, "game")
        whole = wrapped(tampered(export(setup), picks))
        kind = picks.of(range(16))
        path.write_bytes({1: whole[:33] + picks.take(40), 2: wrapped(picks.rest())}.get(kind, whole))
        try:
            copy, claims = moving.imported(read_game_file(path))
        except Mistake as mistake:
            line, copy = str(mistake), None
        if copy is None:
            assert line.isprintable(), line
            return
        rig = RealRig(Path(folder, "server.sqlite3"), setup)
        with closing(rig.database):
            take_up(rig, add_copy(rig.database, copy), claims)


def take_up(rig, game_id, claims):
    rig.operate(rig.server.hall.adopt(game_id))
    clients = [rig.spectator("Cat", game_id)]
    for number, claim in enumerate(claims):
        clients.append(rig.player(f"Player {number}"))
        clients[-1].game_id = game_id
        clients[-1].do("claim_seat", code=claim.code)
    for client in clients:
        client.ask("resume", game_id=game_id)
    rig.step(*clients[1:])
    for client in clients:
        for message in client.heard():
            assert message.get("code") != "server_fault", message
            decode_message(json.encode(message))
