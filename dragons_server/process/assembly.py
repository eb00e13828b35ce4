"""Puts a server's logins and hall together on its store."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

from argon2 import PasswordHasher
from twisted.internet.interfaces import IReactorTime

from dragons_server.accounts.door import Door
from dragons_server.accounts.logins import Logins
from dragons_server.bots.registry import loaded_bot, new_bot, saved_bot
from dragons_server.games.interface import AnyGame
from dragons_server.games.registry import GAMES
from dragons_server.hosting.hall import Hall
from dragons_server.hosting.services import Bots, Services
from dragons_server.hosting.stored.mending import mend_all
from dragons_server.hosting.stored.outages import Outages
from dragons_server.hosting.stored.upgrading import served_records, upgrade_store
from dragons_server.scheduling.executor import Executor
from dragons_server.store.accounts import AccountStore
from dragons_server.store.database import Database
from dragons_server.store.games import GameStore

SEED_BYTES = 16


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def assembled(
    database: Database,
    clock: IReactorTime,
    executor: Callable[[str, int], Executor],
    thinking: Executor,
    door: Door,
    solo_secret: str | None = None,
    games: Mapping[str, AnyGame] = GAMES,
) -> tuple[Logins, Hall]:
    """``executor`` makes one from a name and a number of threads. Raises StoreFault."""
    disk = executor("disk", 1)
    logins = Logins(
        store=AccountStore(database),
        disk=disk,
        hashing=executor("hashing", 2),
        hasher=PasswordHasher(),
        door=door,
        solo_secret=solo_secret,
    )
    services = Services(
        games=games,
        bots=Bots(new_bot, saved_bot, loaded_bot),
        new_seed=new_seed,
        clock=clock,
        store=GameStore(database),
        disk=disk,
        uploads=executor("uploads", 4),
        turns=executor("turns", 4),
        thinking=thinking,
    )
    return logins, opened_hall(services)


def opened_hall(services: Services) -> Hall:
    """With the store's games upgraded and mended, and its disk watched. Raises StoreFault."""
    upgrade_store(services)
    mend_all(services)
    watched = replace(services, disk=Outages(services, lambda: hall.tables()))
    hall: Hall = Hall(watched, served_records(services))
    return hall
