import subprocess
import sys

from shared.on_demand import OnDemand


def test_an_entry_is_loaded_once_and_only_when_its_value_is_wanted():
    loaded = []
    entries = OnDemand({name: lambda name=name: loaded.append(name) or name.upper() for name in "abc"})
    edited = entries.copy()
    edited["c"] = "edited"
    assert (list(entries), "b" in entries, entries.get("z"), loaded) == (["a", "b", "c"], True, None, [])
    assert (entries["a"], edited["a"], edited["c"], loaded) == ("A", "A", "edited", ["a"])
    entries.load_all()
    assert (entries["c"], loaded) == ("C", ["a", "b", "c"])


def test_a_server_starts_with_no_games_rules_or_bots_loaded():
    code = "import sys, dragons_server.__main__, dragons_server.process.running; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "dragons_server.hosting.hall" in modules
    unwanted = {"dragons_server.games.talisman", "dragons_server.bots.newworld"}
    unwanted |= {"numpy", "zeroconf", "rich.console"}
    assert not unwanted & set(modules)
