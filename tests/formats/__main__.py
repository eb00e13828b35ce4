"""``python -m tests.formats``: records the fixtures that today's games and versions lack."""

import argparse
import lzma
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec

from dragons_server.exports.game_file import wrapped
from dragons_server.exports.moving import exported
from dragons_server.store.copies import copy_of
from tests.dragons_server.real_games import LIMITS, SETUPS, RealRig
from tests.formats.battle import record_battle
from tests.formats.conversation import converse
from tests.formats.post import TURN_GAMES, record_post
from tests.formats.shelf import REVISION, RUNNING, present, serving
from tests.formats.surface import record_surface


def stored(setup, folder):
    rig = RealRig(folder / "new", setup)
    with closing(rig.database):
        ann, bob = rig.player("Ann"), rig.player("Bob")
        bob.join(rig.open(ann, 3, ["easy"]))
        ann.do("start")
        ann.do("say", text="Good evening")
        rig.step(ann, bob)
        if not rig.declaration.live:
            rig.step(ann, bob)
            ann.plan({}, revision=REVISION)
        ann.do("pause")
        rig.open(ann, 2)
        shortest = {each.key: each.low for each in rig.declaration.options if each.key.endswith(LIMITS)}
        rig.open(bob, 2, ["idle"], **shortest)
        bob.do("start")
        while bob.lobby["state"] != "over":
            rig.step(bob)
    return lzma.compress(rig.path.read_bytes())


def record(setup, folder, again):
    store, file, talk = present(setup)
    due = [path for path in (store, file, talk) if again or not path.exists()]
    if store in due:
        store.write_bytes(stored(setup, folder))
    rig = serving(store, folder)
    rig.options = SETUPS[setup][1]
    with closing(rig.database):
        if file in due:
            file.write_bytes(wrapped(exported(copy_of(rig.database, RUNNING))))
        if talk in due:
            said = converse(rig)
            recording = {"store": store.name, "sent": said.sent, "heard": said.heard()}
            talk.write_bytes(lzma.compress(msgspec.json.encode(recording)))
    return due


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--again", action="store_true", help="Replace today's too. Never for a released version.")
again = parser.parse_args().again
for setup in SETUPS:
    with tempfile.TemporaryDirectory() as folder:
        post = record_post(setup, Path(folder), again) if setup in TURN_GAMES else []
        for path in (*record(setup, Path(folder), again), *post):
            print(f"{path.name}: {path.stat().st_size} bytes")
with tempfile.TemporaryDirectory() as folder:
    for path in (*record_surface(Path(folder), again), *record_battle(Path(folder), again)):
        print(f"{path.name}: {path.stat().st_size} bytes")
