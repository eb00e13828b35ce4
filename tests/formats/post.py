"""The fixtures of play by file: a store, a turn file from it, and orders that answer that file."""

import lzma
from contextlib import closing

from msgspec import to_builtins

from dragons_server.bots.registry import new_bot
from dragons_server.games.registry import GAMES
from shared.dice import Dice
from shared.protocol.turn_files import FORMAT
from tests.dragons_server.postman import answer, exported
from tests.dragons_server.real_games import RealRig
from tests.formats.shelf import FIXTURES

POST = FIXTURES / "post"
TURN_GAMES = [name for name, game in GAMES.items() if not game.declaration.live]


def paths(name, version=FORMAT):
    return [
        POST / f"{name}.format-{version}.{end}" for end in ("sqlite3.xz", "dragons-turn", "dragons-orders")
    ]


def record_post(name, folder, again):
    store, turn, orders = due = paths(name)
    if not again and all(path.exists() for path in due):
        return []
    POST.mkdir(exist_ok=True)
    rig = RealRig(folder / "post", name)
    with closing(rig.database):
        ann = rig.player("Ann")
        rig.open(ann, 2)
        ann.do("set_seat", seat=1, by_file="Bob")
        ann.do("start")
        ann.plan({}, ready=True)
        turn.write_bytes(exported(ann, 1))
        plan = new_bot(name, "hard", Dice.seeded(1)).plan(GAMES[name].view(rig.world(ann.game_id), 1))
        orders.write_bytes(answer(turn.read_bytes(), to_builtins(plan)))
    store.write_bytes(lzma.compress(rig.path.read_bytes()))
    return due
