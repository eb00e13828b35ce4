"""Seats played by file, in a lobby. Each function gives the changed record or options, or raises Refusal."""

import secrets
from collections.abc import Mapping

from msgspec.structs import replace

from dragons_server.hosting.lobby.names import free_name
from dragons_server.store.records import Correspondent, GameRecord
from shared.games.declaration import Declaration
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal


def seated(record: GameRecord, declaration: Declaration, seat: int, typed: str) -> GameRecord:
    """``seat`` is open."""
    if declaration.live:
        raise Refusal(Code.NOT_ALLOWED, f"{declaration.title} has no turns, so it cannot be played by file.")
    name = free_name(record, typed)
    record = record.with_seat(seat, controller=Correspondent(secrets.token_hex(32)), name=name)
    return replace(record, mark=record.mark or secrets.token_hex(16))


def bound(record: GameRecord, declaration: Declaration, given: Mapping[str, object]) -> Mapping[str, object]:
    """``given``, with the options that files rule out. A preset is taken without them."""
    if not record.awaits_files:
        return given
    fixed = declaration.options_by_file
    if given and given.keys() <= fixed.keys():
        for key in (key for key in given if given[key] != fixed[key]):
            label = declaration.option(key).label
            raise Refusal(Code.BAD_SETUP, refusals.OFF_BY_FILE.format(label))
    return {**given, **fixed}
