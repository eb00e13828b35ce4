"""A game's host log, joined from its stored turns. It holds secrets, so no request of a client leads here."""

from collections.abc import Sequence

from msgspec import msgpack

from dragons_server.games.interface import AnyGame
from dragons_server.hosting import stages
from dragons_server.hosting.entrance import readable_game
from dragons_server.hosting.table import Table
from dragons_server.store.records import Computer, Seat
from dragons_server.store.seals import Damage
from shared.protocol.errors import Code, Refusal


async def read(table: Table) -> list[str]:
    """Who holds each seat, then the log. It needs no lock, so play goes on. Raises Refusal or StoreFault."""
    record, services = table.record, table.services
    stages.check_begun(record)
    game = readable_game(table)
    if game.host_log is None or not game.declaration.scenarios_in(record.options):
        raise Refusal(Code.NOT_ALLOWED, f"The game “{record.name}” has no scenario, and so no host log.")
    lines = [f"Seat {number}: {_holder(seat)}" for number, seat in enumerate(record.seats)]
    for turn in range(1, record.turn + 1):
        try:
            world = await services.disk.run(services.store.world, table.id, turn)
        except Damage as damage:
            lines.append(f"Turn {turn} is damaged: {damage}.")
            continue
        if world is None:
            raise Refusal(Code.NO_SUCH_GAME, f"Turn {turn} of the game “{record.name}” is no longer stored.")
        lines += await services.turns.run(_added, game, world)
    return lines


def _holder(seat: Seat) -> str:
    return f"{seat.controller.level} bot" if isinstance(seat.controller, Computer) else seat.name


def _added(game: AnyGame, world: bytes) -> Sequence[str]:
    assert game.host_log is not None
    return game.host_log(msgpack.decode(world, type=game.world_type))
