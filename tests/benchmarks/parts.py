"""The speed benchmarks by name. Each is a function of a ``Run``, and is imported only when it is wanted."""

from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

from tests.benchmarks import report

TABLE = {
    "month": "table.months:month",
    "great": "table.months:great",
    "freeze": "table.party:freeze",
    "settled": "table.party:settled",
    "memory": "table.great:memory",
    "launch": "table.launch:launch",
    "crowd": "table.crowd:crowd",
    "ticks": "table.great:ticks",
    "scaling": "table.scaling:scaling",
    "history": "table.scaling:history",
    "traffic": "table.party:traffic",
}
OTHERS = {
    "window": "client.window:main",
    "throne_board": "client.throne_board:main",
    "newworld_map": "client.newworld_map:main",
    "skysiege_frames": "client.skysiege_frames:main",
    "skysiege_lag": "client.skysiege_lag:main",
    "commands": "server.commands:main",
    "skysiege_server": "server.skysiege_server:main",
    "newworld_bots": "server.newworld_turns:bots",
    "newworld_crowd": "server.newworld_turns:crowd",
    "newworld_trade": "server.newworld_turns:trade",
    "newworld_server": "server.newworld_server:main",
    "limits": "server.limits:main",
    "lan": "server.lan:main",
}
GROUPS = {"table": list(TABLE), "others": list(OTHERS)}


def measure(name, run):
    """Gives the measures that it missed."""
    module, function = (TABLE | OTHERS)[name].split(":")
    report.missed.clear()
    getattr(import_module(f"tests.benchmarks.{module}"), function)(run)
    return list(report.missed)


def measure_apart(name, run):
    """In a fresh process, which has its own Qt and its own peak of memory."""
    print(f"\n{name}", flush=True)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, name, run).result()
