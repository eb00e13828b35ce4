"""The tables, as the steps that build them. A released step never changes: a change is a new step."""

import sqlite3
from collections.abc import Callable

Step = Callable[[sqlite3.Connection], None]


def _first_tables(sql: sqlite3.Connection) -> None:
    sql.execute("CREATE TABLE server (id TEXT NOT NULL, probe BLOB)")
    sql.execute("INSERT INTO server (id) VALUES (lower(hex(randomblob(16))))")
    sql.execute(
        """CREATE TABLE accounts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL UNIQUE,
            password_hash TEXT,
            banned INTEGER NOT NULL DEFAULT 0
        )"""
    )
    sql.execute(
        """CREATE TABLE tokens (
            token_hash BLOB PRIMARY KEY,
            account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
        )"""
    )
    sql.execute(
        "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT NOT NULL, seal INTEGER)"
    )
    sql.execute(
        """CREATE TABLE spare_records (
            id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            record TEXT NOT NULL,
            seal INTEGER
        )"""
    )
    sql.execute(
        """CREATE TABLE set_aside (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            kind TEXT NOT NULL,
            turn INTEGER,
            seat INTEGER,
            data BLOB
        )"""
    )
    sql.execute(
        """CREATE TABLE damage_notes (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            note TEXT NOT NULL,
            UNIQUE (game, note)
        )"""
    )
    sql.execute(
        """CREATE TABLE turns (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            turn INTEGER NOT NULL,
            world BLOB NOT NULL,
            PRIMARY KEY (game_id, turn)
        )"""
    )
    sql.execute(
        """CREATE TABLE seat_turns (
            game_id INTEGER NOT NULL,
            turn INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            events BLOB NOT NULL,
            bot_memory BLOB,
            PRIMARY KEY (game_id, turn, seat),
            FOREIGN KEY (game_id, turn) REFERENCES turns ON DELETE CASCADE
        )"""
    )
    sql.execute(
        """CREATE TABLE countdowns (
            game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            turn INTEGER NOT NULL,
            seconds_left REAL
        )"""
    )
    sql.execute(
        """CREATE TABLE closed_turns (
            game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            turn INTEGER NOT NULL,
            record BLOB NOT NULL
        )"""
    )
    sql.execute(
        """CREATE TABLE chat_lines (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            hearers TEXT,
            PRIMARY KEY (game_id, number)
        )"""
    )
    sql.execute(
        """CREATE TABLE results (
            account_id INTEGER NOT NULL,
            name TEXT NOT NULL,
            won INTEGER NOT NULL,
            points INTEGER NOT NULL,
            ended_at REAL NOT NULL
        )"""
    )
    sql.execute(
        """CREATE TABLE plans (
            game_id INTEGER NOT NULL,
            turn INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            plan BLOB NOT NULL,
            revision INTEGER NOT NULL,
            ready INTEGER NOT NULL,
            PRIMARY KEY (game_id, turn, seat),
            FOREIGN KEY (game_id, turn) REFERENCES turns ON DELETE CASCADE
        )"""
    )


STEPS: tuple[Step, ...] = (_first_tables,)
"""``STEPS[n]`` takes the schema from version ``n`` to ``n + 1``."""
