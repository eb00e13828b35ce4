"""Gives a game the play for its kind of clock. Every caller holds the table's lock."""

from dragons_server.games.interface import LiveGame
from dragons_server.hosting.live.play import LivePlay
from dragons_server.hosting.table import Play, Table
from dragons_server.hosting.turns.play import TurnPlay
from dragons_server.store.records import GameRecord


async def begin(table: Table, record: GameRecord) -> None:
    game = table.services.games[record.game]
    if isinstance(game, LiveGame):
        await LivePlay.begin(table, game, record)
    else:
        await TurnPlay.begin(table, game, record)


async def reopened(table: Table) -> Play:
    game = table.services.games[table.record.game]
    if isinstance(game, LiveGame):
        return await LivePlay.reopened(table, game)
    return await TurnPlay.reopened(table, game)
