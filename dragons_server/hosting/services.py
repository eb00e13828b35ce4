"""All that the hosting code is handed, so that a test can hand it a fake clock, disk, game or bot."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from argon2 import PasswordHasher
from twisted.internet.interfaces import IReactorTime

from dragons_server.games.interface import AnyGame
from dragons_server.scheduling.executor import Executor
from dragons_server.store.games import GameStore
from shared.dice import Dice


@dataclass(frozen=True)
class Bots:
    """How to make, save and load a bot, given a game's name and a level. It is of that game's kind."""

    new: Callable[[str, str, Dice], Any]
    """Raises Mistake for an unknown level."""
    saved: Callable[[Any], bytes]
    loaded: Callable[[str, str, bytes], Any]


@dataclass(frozen=True, kw_only=True)
class Services:
    games: Mapping[str, AnyGame]
    bots: Bots
    new_seed: Callable[[], bytes]
    clock: IReactorTime
    store: GameStore
    disk: Executor
    """For every call to the store, one at a time."""
    uploads: Executor
    """For checking plans and games' passwords."""
    turns: Executor
    """For resolution."""
    thinking: Executor
    """For bots. Work that never ends must not keep later work from starting."""
    hasher: PasswordHasher = field(default_factory=PasswordHasher)
    time_of_day: Callable[[], float] = time.time
    """Seconds since 1970: for dates that outlast the process, and never for countdowns."""
