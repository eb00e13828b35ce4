"""The road from a scenario's older states to today's: one function a step, over plain data."""

from collections.abc import Callable, Mapping
from typing import Any

Upgrade = Callable[[dict[str, Any], list[list[Any]]], None]
"""Changes a state, and the lists of its turn's events, in place. A released step never changes."""

UPGRADES: dict[str, dict[int, Upgrade]] = {"winter": {}, "flagship": {}}
"""By the scenario's field in ``Stack``, and the ``version`` that the step starts from."""


def upgrade_states(stack: Mapping[str, Any], events: list[list[Any]]) -> None:
    for name, steps in UPGRADES.items():
        state = stack.get(name)
        while state is not None and (version := state["version"]) in steps:
            steps[version](state, events)
            state["version"] = version + 1
