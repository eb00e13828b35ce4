"""The name of a player who has no account: a companion, or one who plays by file."""

from dragons_server.store.records import GameRecord
from shared.names import checked_name, name_key
from shared.protocol import refusals
from shared.protocol.errors import Code, Refusal, refusing_mistakes


def free_name(record: GameRecord, typed: str) -> str:
    """As it is stored. Raises Refusal, also if a seat has it already."""
    with refusing_mistakes(Code.BAD_NAME):
        name = checked_name(typed)
    if any(name_key(seat.name) == name_key(name) for seat in record.seats):
        raise Refusal(Code.BAD_NAME, refusals.NAME_AT_TABLE.format(name))
    return name
