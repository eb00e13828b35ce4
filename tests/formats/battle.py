"""The fixtures of battles by hand: a store that stopped in the middle of one, and the talk that ends it."""

import lzma
from contextlib import closing

from msgspec import json, to_builtins

from dragons_server.games.newworld.game import GAME
from dragons_server.store.schema import STEPS
from shared.games.newworld.battle.tactics import chosen
from shared.protocol.limits import PROTOCOL
from tests.dragons_server.games.newworld.battle.front import position
from tests.dragons_server.games.newworld.battle.front_rig import FrontRig
from tests.end_to_end.wire_client import PASSWORD
from tests.formats.conversation import Talk
from tests.formats.shelf import FIXTURES, serving

BATTLE = FIXTURES / "battle"
STORED_MOVES = 3
_PLAYERS = ("Ann", "Bob", "Cat")
"""Ann attacks Bob twice, and Cat waits."""


def present():
    versions = f"newworld.state-{GAME.state_version}.store-{len(STEPS)}"
    return BATTLE / f"{versions}.sqlite3.xz", BATTLE / f"{versions}.protocol-{PROTOCOL}.json.xz"


def record_battle(folder, again):
    store, talk = present()
    due = [path for path in (store, talk) if again or not path.exists()]
    BATTLE.mkdir(exist_ok=True)
    if store in due:
        store.write_bytes(_stored(folder))
    if talk in due:
        rig = serving(store, folder)
        with closing(rig.database):
            said = _converse(rig)
        talk.write_bytes(
            lzma.compress(json.encode({"store": store.name, "sent": said.sent, "heard": said.heard()}))
        )
    return due


def _stored(folder):
    rig = FrontRig(folder / "front")
    with closing(rig.database):
        players = rig.begun(*_PLAYERS, battles=2, battle_seconds=300)
        for player in players:
            player.plan({"by_hand": True}, ready=True)
        for _ in range(STORED_MOVES):
            own = _own(players[0])
            players[own["mover"]].ok("fight", **_fight(own, _best(own)))
    return lzma.compress(rig.path.read_bytes())


def _converse(rig):
    """Every kind of move is made, and a battle is left to the computer."""
    talk = Talk(rig)
    for who in _PLAYERS:
        talk.ask(who, "hello", "welcome", protocol=PROTOCOL)
        talk.ask(who, "login", name=who, password=PASSWORD)
        talk.ask(who, "join", game_id=1)
    ann, made = talk.clients["Ann"], set()
    while made != {"move", "strike", "halt"} or _own(ann)["mover"] != 0:
        move = _best(own := _own(ann))
        talk.ask(_PLAYERS[own["mover"]], "fight", **_fight(own, move))
        made.add(move["kind"])
    talk.ask("Ann", "fight", **_fight(_own(ann), {"kind": "retreat"}))
    for _ in range(3):
        talk.ask("Cat", "ping")
    for who in ("Ann", "Bob"):
        talk.ask(who, "fight", **_fight(_own(talk.clients[who]), None))
    return talk


def _own(client):
    return client.heard("battle")[-1]["own"]


def _best(own):
    return to_builtins(chosen(position(json.encode(own["view"]))))


def _fight(own, move):
    return {"game_id": 1, "turn": 1, "battle": own["battle"], "step": own["step"], "move": move}
