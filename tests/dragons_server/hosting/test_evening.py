"""Whole evenings of mishaps, drawn from a seed."""

import random

import pytest
from twisted.logger import LogLevel, capturedLogs

from dragons_server.hosting.attendance import PATIENCE_SECONDS

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")


def any_request(dice, turn):
    seat = dice.randrange(4)
    return dice.choice(
        [
            *[("join", {})] * 3,
            *[("plan", {"turn": turn, "plan": {"resign": dice.random() < 0.1}, "ready": True})] * 4,
            ("watch", {}),
            ("leave", {}),
            ("pause", {}),
            ("resume", {}),
            ("take_over", {"seat": seat}),
            ("give_seat", {"seat": seat, "name": dice.choice(NAMES)}),
            ("say", {"text": "hi", "to": dice.choice(["all", "team", "seat"]), "seat": seat}),
            ("set_options", {"options": {"turn_seconds": dice.choice([0, 5, 60, 700])}}),
        ]
    )


def have_mishaps(rig, dice, clients):
    for _ in range(120):
        (game,) = rig.server.hall.listing()
        name, roll = dice.choice(NAMES), dice.random()
        if name not in clients:
            release(rig)
            clients[name] = rig.player(name, "login")
        if roll < 0.02:
            # Work left in hand would be woken by the garbage collector, as no dead process is.
            release(rig)
            rig.restart()
            clients.clear()
        elif roll < 0.1:
            clients.pop(name).close()
        elif roll < 0.25:
            rig.clock.advance(dice.choice([1, 2, 30, 60]))
        elif roll < 0.32:
            executor = dice.choice([rig.disk, rig.uploads, rig.turns])
            executor.hold() if executor.waiting is None else executor.release()
        else:
            kind, fields = any_request(dice, game.record.turn)
            clients[name].send(kind, game_id=game.game_id, **fields)
    release(rig)


def release(rig):
    for executor in (rig.disk, rig.uploads, rig.turns):
        if executor.waiting is not None:
            executor.release()


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_mishaps_faults_the_server_or_strands_a_game(rig, seed):
    dice = random.Random(seed)
    players = rig.game(*NAMES[:3], bots=["normal"], caretaker_after=1)
    game_id = players[0].game_id
    clients = dict(zip(NAMES, [*players, *map(rig.player, NAMES[3:])], strict=True))
    with capturedLogs() as logs:
        have_mishaps(rig, dice, clients)
        for client in clients.values():
            client.close()
        (game,) = rig.server.hall.listing()
        last = rig.returning(game.record.seats[dice.choice(list(game.record.players()))].name, game_id)
        rig.wait(PATIENCE_SECONDS)
        turn = last.view["turn"]
        if last.lobby["state"] != "over":
            last.do("resume")
            last.plan({}, ready=True)
            rig.clock.pump([350] * 3 + [2])
            assert last.view["turn"] > turn
    assert [event for event in logs if event["log_level"] >= LogLevel.error] == []
