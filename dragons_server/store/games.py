"""Games, their turns and their plans on disk. Each method is one transaction, and may raise StoreFault."""

import sqlite3
import zlib

import msgspec
from twisted.logger import Logger

from dragons_server.store.database import Database
from dragons_server.store.records import GameRecord, PlanRecord, TurnRecord

_log = Logger()


class GameStore:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def games(self) -> dict[int, GameRecord]:
        """By id, oldest first. One that cannot be read is logged and left where it is."""
        with self._transaction() as sql:
            rows = sql.execute("SELECT id, record FROM games ORDER BY id").fetchall()
        records = {}
        for game_id, text in rows:
            try:
                records[game_id] = msgspec.json.decode(text, type=GameRecord)
            except msgspec.DecodeError as error:
                _log.error("Game {game_id} cannot be read: {error}", game_id=game_id, error=error)
        return records

    def add_game(self, record: GameRecord) -> int:
        with self._transaction() as sql:
            game_id = sql.execute("INSERT INTO games (record) VALUES (?)", (_text(record),)).lastrowid
        assert game_id is not None
        return game_id

    def save_game(self, game_id: int, record: GameRecord) -> None:
        with self._transaction() as sql:
            _update(sql, game_id, record)

    def remove_game(self, game_id: int) -> None:
        with self._transaction() as sql:
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def add_turn(self, game_id: int, record: GameRecord, turn: TurnRecord) -> None:
        """Stores ``turn`` as number ``record.turn``, together with the record. No turn is stored twice."""
        key = (game_id, record.turn)
        with self._transaction() as sql:
            _update(sql, game_id, record)
            sql.execute("INSERT INTO turns VALUES (?, ?, ?)", (*key, _packed(turn.world)))
            for seat, events in enumerate(turn.events):
                memory = _packed(turn.bot_memories[seat]) if seat in turn.bot_memories else None
                row = (*key, seat, _packed(events), memory)
                sql.execute("INSERT INTO seat_turns VALUES (?, ?, ?, ?, ?)", row)

    def turn(self, game_id: int, turn: int) -> TurnRecord:
        key = (game_id, turn)
        with self._transaction() as sql:
            (world,) = sql.execute("SELECT world FROM turns WHERE game_id = ? AND turn = ?", key).fetchone()
            seats = sql.execute(
                "SELECT seat, events, bot_memory FROM seat_turns WHERE game_id = ? AND turn = ? "
                "ORDER BY seat",
                key,
            ).fetchall()
        return TurnRecord(
            world=zlib.decompress(world),
            events=[zlib.decompress(events) for _, events, _ in seats],
            bot_memories={seat: zlib.decompress(memory) for seat, _, memory in seats if memory is not None},
        )

    def events(self, game_id: int, seat: int, first_turn: int) -> dict[int, bytes]:
        """What a seat was told, by turn, oldest first."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT turn, events FROM seat_turns WHERE game_id = ? AND turn >= ? AND seat = ? "
                "ORDER BY turn",
                (game_id, first_turn, seat),
            ).fetchall()
        return {turn: zlib.decompress(events) for turn, events in rows}

    def save_plan(self, game_id: int, turn: int, seat: int, plan: PlanRecord) -> None:
        row = (game_id, turn, seat, _packed(plan.plan), plan.revision, plan.ready)
        with self._transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO plans VALUES (?, ?, ?, ?, ?, ?)", row)

    def plans(self, game_id: int, turn: int) -> dict[int, PlanRecord]:
        """By seat, for those that sent one."""
        with self._transaction() as sql:
            rows = sql.execute(
                "SELECT seat, plan, revision, ready FROM plans WHERE game_id = ? AND turn = ?",
                (game_id, turn),
            ).fetchall()
        return {
            seat: PlanRecord(zlib.decompress(plan), revision, bool(ready))
            for seat, plan, revision, ready in rows
        }


def _update(sql: sqlite3.Connection, game_id: int, record: GameRecord) -> None:
    sql.execute("UPDATE games SET record = ? WHERE id = ?", (_text(record), game_id))


def _text(record: GameRecord) -> str:
    return msgspec.json.encode(record).decode()


def _packed(data: bytes) -> bytes:
    # The fastest level, because players wait while a turn is stored.
    return zlib.compress(data, 1)
