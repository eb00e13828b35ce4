"""Loads Broken Throne's rule file, and checks what its schema alone cannot."""

from collections.abc import Iterator
from pathlib import Path

from shared.games.throne.rules import Rules
from shared.rule_file import Fault, read_rules


def load_rules(path: Path | None) -> Rules:
    return read_rules("throne", path, Rules, _faults)


def _faults(rules: Rules) -> Iterator[Fault]:
    board = rules.board
    if (shares := board.forest + board.mountain + board.swamp + board.crag) > 100:
        yield "board", f"expected forest, mountain, swamp and crag to add up to at most 100, not {shares}"
    if not rules.tick.points and not rules.tick.points_a_city:
        yield "tick.points", "expected at least 1 here or in tick.points_a_city, or nobody can move"
    if not rules.start.troops and 8 * rules.terrain.plains.population < rules.recruiting.people_a_troop:
        yield (
            "recruiting.people_a_troop",
            "expected at most the people of eight plains, or nobody can recruit",
        )
