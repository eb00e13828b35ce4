"""A real server hosts eight ``hard`` bots of New World. The first plays over the wire, and also steps."""

import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import msgspec

from dragons_server.bots.registry import new_bot
from shared.dice import Dice
from shared.games.newworld.plan import Step
from shared.games.newworld.units.moves import Rehearsal
from shared.games.newworld.view import View
from tests.benchmarks.report import note, row
from tests.benchmarks.server.newworld_turns import LARGEST, SEATS
from tests.end_to_end.server_process import ServerProcess

TARGET_MB = 300


def main(_run):
    bot, waits, sizes = new_bot("newworld", "hard", Dice.seeded(1)), [], []
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        ann, bots = server.player("Ann"), ["hard"] * (SEATS - 1)
        setup = {"name": "Big", "seats": SEATS, "bots": bots, "options": LARGEST | {"turn_seconds": 0}}
        at = {"game_id": ann.ok("create_game", game="newworld", **setup)["game_id"]}
        ann.ok("start", **at)
        while not (view := msgspec.convert(ann.wait_for("view")["view"], View)).outcome:
            if step := _a_step(view):
                began = perf_counter()
                ann.ok("plan", **at, turn=view.turn, plan={"steps": [msgspec.to_builtins(step)]})
                waits.append(1000 * (perf_counter() - began))
                sizes.append(len(msgspec.json.encode(ann.wait_for("revealed"))))
            ann.news.clear()
            if view.players[0].out_at is None:
                ann.ok("plan", **at, turn=view.turn, plan=msgspec.to_builtins(bot.plan(view)), ready=True)
        peak = server.peak_megabytes()
    row(f"The server's peak memory in {view.turn - 1} turns", peak, "MB", TARGET_MB)
    note(f"{len(waits)} steps are answered in a median {median(waits):.0f} ms, at worst {max(waits):.0f} ms")
    note(f"The largest answer has {max(sizes)} bytes")


def _a_step(view):
    rehearsal = Rehearsal(view.rules, view.terms, view.chart, view.units)
    scouts = [unit for unit in view.units if unit.kind == "explorer" and unit.holder is None]
    steps = (Step(unit.id, area) for unit in scouts for area in view.chart.around(unit.area, 1))
    return next((step for step in steps if not rehearsal.take(step)), None)
