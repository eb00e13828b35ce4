"""How stored data shows its damage, which SQLite does not notice inside a value.

A blob is a Zstandard frame with a checksum. A game's record, which no earlier turn could replace, is kept
twice, with a seal.
"""

import sqlite3
import zlib
from contextlib import suppress

import msgspec

from dragons_server.store.records import GameRecord
from shared.zstd import zstd

RECORD_TABLES = ("games", "spare_records")
_PACKING: dict[int, int] = {
    # A fast level, because players wait while a turn is stored.
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.checksum_flag: 1,
}


class Damage(Exception):
    """Something stored is missing, or is not what was written."""


def packed(data: bytes) -> bytes:
    return zstd.compress(data, options=_PACKING)


def unpacked(blob: object) -> bytes:
    """Raises Damage."""
    if not isinstance(blob, bytes):
        raise Damage("it is missing")
    unpacker = zstd.ZstdDecompressor()
    with suppress(zstd.ZstdError):
        data = unpacker.decompress(blob)
        if unpacker.eof and not unpacker.unused_data:
            return data
    raise Damage("its checksum is wrong")


def insert_record(sql: sqlite3.Connection, record: GameRecord) -> int:
    """Returns the new game's id."""
    game_id = sql.execute("INSERT INTO games (record) VALUES ('')").lastrowid
    assert game_id is not None
    write_record(sql, game_id, record)
    return game_id


def write_record(sql: sqlite3.Connection, game_id: int, record: GameRecord) -> None:
    data = msgspec.json.encode(record)
    row = (data.decode(), _seal(game_id, data), game_id)
    if sql.execute("UPDATE games SET record = ?, seal = ? WHERE id = ?", row).rowcount:
        sql.execute("INSERT OR REPLACE INTO spare_records (record, seal, id) VALUES (?, ?, ?)", row)


def game_ids(sql: sqlite3.Connection) -> list[int]:
    """Oldest first. An id can be damaged too, so either copy counts."""
    return [
        each for (each,) in sql.execute("SELECT id FROM games UNION SELECT id FROM spare_records ORDER BY 1")
    ]


def read_record(sql: sqlite3.Connection, game_id: int) -> GameRecord | None:
    """From either copy. None if neither is whole."""
    return next(filter(None, (record_in(sql, table, game_id) for table in RECORD_TABLES)), None)


def record_in(sql: sqlite3.Connection, table: str, game_id: int) -> GameRecord | None:
    row = sql.execute(f"SELECT CAST(record AS BLOB), seal FROM {table} WHERE id = ?", (game_id,)).fetchone()
    if row is None or not row[0] or row[1] != _seal(game_id, row[0]):
        return None
    try:
        return msgspec.json.decode(row[0], type=GameRecord)
    except msgspec.DecodeError:
        return None


def _seal(game_id: int, data: bytes) -> int:
    return zlib.crc32(b"%d %s" % (game_id, data))
