"""Loads New World's rule file, and checks what its schema alone cannot."""

from collections.abc import Iterator
from pathlib import Path

from shared.games.newworld.colonies.rules import colony_faults
from shared.games.newworld.glory.rules import glory_faults
from shared.games.newworld.rules import Rules
from shared.games.newworld.trade.rules import trade_faults
from shared.rule_file import Fault, read_rules


def load_rules(path: Path | None) -> Rules:
    return read_rules("newworld", path, Rules, _faults)


def _faults(rules: Rules) -> Iterator[Fault]:
    yield from colony_faults(rules.colonies)
    yield from glory_faults(rules.glory)
    yield from trade_faults(rules.trade)
    aboard, ship = rules.start.aboard, rules.units["ship"]
    if len(aboard) > ship.room:
        yield "start.aboard", f"expected at most units.ship.room ({ship.room}) units, not {len(aboard)}"
    if "settler" not in aboard:
        yield "start.aboard", "expected a settler, or nobody could found a colony"
    for key, pair in (("range", rules.tribes.range), ("defenders", rules.tribes.defenders)):
        if pair[0] > pair[1]:
            yield f"tribes.{key}", f"expected the smallest first, not {list(pair)}"
    for kind in aboard:
        if kind not in ship.holds:
            yield "start.aboard", f"expected only what units.ship.holds lists, not {kind}"
    for kind, unit in rules.units.items():
        if unit.holds and kind not in ("leader", "ship"):
            yield f"units.{kind}.holds", "expected nothing, as only leaders and ships hold units"
        if kind in unit.holds or "ship" in unit.holds:
            yield f"units.{kind}.holds", "expected neither a ship nor its own kind"
        if "wait" not in unit.missions:
            yield f"units.{kind}.missions", "expected wait among them"
