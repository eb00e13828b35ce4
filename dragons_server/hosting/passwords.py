"""What keeps people out of a game: its password, for those who have no seat in it, and a recent kick."""

from math import ceil

from argon2.exceptions import VerifyMismatchError

from dragons_server.accounts.door import normalised
from dragons_server.accounts.rations import Caller
from dragons_server.hosting.services import Services
from dragons_server.hosting.table import Guest, Table
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal
from shared.protocol.limits import LONGEST_PASSWORD

KICK_SECONDS = 120
"""Long enough to fill the seat or begin, and short enough for a slip of the host's to cost little."""


def keep_out(table: Table, account_id: int) -> None:
    table.trusted.discard(account_id)
    table.kicked[account_id] = table.services.clock.seconds() + KICK_SECONDS


def check_not_kicked(table: Table, guest: Guest) -> None:
    """Under the table's lock, so that a request which waited behind the kick is caught too."""
    left = ceil(table.kicked.get(guest.account.id, 0) - table.services.clock.seconds())
    if left > 0:
        raise Refusal(Code.NOT_ALLOWED, refusals.KEPT_OUT.format(table.record.name, left))


async def hashed(services: Services, password: str) -> str | None:
    if len(password) > LONGEST_PASSWORD:
        raise Refusal(Code.BAD_PASSWORD, f"A password can have at most {LONGEST_PASSWORD} characters.")
    return await services.uploads.run(services.hasher.hash, normalised(password)) if password else None


async def check(table: Table, guest: Guest, password: str, caller: Caller) -> None:
    """It is slow by design, so the caller must not hold the table's lock."""
    record, services, account_id = table.record, table.services, guest.account.id
    if record.password_hash is None or account_id in table.trusted or record.seat_of(account_id) is not None:
        return
    if not password:
        raise Refusal(Code.GAME_PASSWORD, f"The game “{record.name}” needs a password.")
    async with caller.guessing(("game", table.id)), caller.hashing():
        try:
            await services.uploads.run(services.hasher.verify, record.password_hash, normalised(password))
        except VerifyMismatchError:
            raise Refusal(Code.GAME_PASSWORD, f"Wrong password for the game “{record.name}”.") from None
    table.trusted.add(account_id)
