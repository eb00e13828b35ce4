import sqlite3
from contextlib import closing

import pytest

from dragons_server.store.database import Database, StoreFault
from dragons_server.store.schema import STEPS
from shared.mistake import Mistake


def add_chat(sql):
    sql.execute("CREATE TABLE chat (line TEXT)")


def fail_halfway(sql):
    add_chat(sql)
    sql.execute("no such statement")


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA user_version").fetchone(), list(sql.iterdump())


@pytest.fixture
def path(tmp_path):
    Database(tmp_path / "store").close()
    return tmp_path / "store"


def test_commits_are_durable(path):
    with closing(Database(path)) as database, database.transaction() as sql:
        assert sql.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert sql.execute("PRAGMA synchronous").fetchone() == (2,)
        assert sql.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_failed_transaction_changes_nothing(path):
    before = contents(path)
    with closing(Database(path)) as database, pytest.raises(StoreFault), database.transaction() as sql:
        fail_halfway(sql)
    assert contents(path) == before


def test_an_upgrade_backs_up_first(path):
    before = contents(path)
    Database(path, [*STEPS, add_chat]).close()
    assert contents(path.with_name(f"store.v{len(STEPS)}.backup")) == before
    version, statements = contents(path)
    assert version == (len(STEPS) + 1,)
    assert set(statements) - set(before[1]) == {"CREATE TABLE chat (line TEXT);"}


def test_a_failed_upgrade_loses_nothing(path):
    before = contents(path)
    with pytest.raises(Mistake, match="syntax error"):
        Database(path, [*STEPS, fail_halfway])
    assert contents(path) == before


def test_data_from_a_newer_version_is_refused_untouched(path):
    Database(path, [*STEPS, add_chat]).close()
    before = path.read_bytes()
    with pytest.raises(Mistake, match="newer version"):
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("a letter to a friend")
    with pytest.raises(Mistake, match="not a database"):
        Database(path)
    assert path.read_text() == "a letter to a friend"


def test_a_crashed_newer_servers_journal_is_left_untouched_too(path, tmp_path):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    with closing(Database(path, [*STEPS, add_chat])):
        before = {name: (tmp_path / name).read_bytes() for name in ("store", "store-wal")}
    for name, data in before.items():
        (crashed / name).write_bytes(data)
    with pytest.raises(Mistake, match="newer version"):
        Database(crashed / "store")
    assert {name: (crashed / name).read_bytes() for name in before} == before


def test_a_later_step_that_fails_takes_back_the_earlier_ones(path):
    before = contents(path)
    with pytest.raises(Mistake, match="already exists"):
        Database(path, [*STEPS, add_chat, add_chat])
    assert contents(path) == before


def test_nothing_is_upgraded_without_its_backup(path):
    before = contents(path)
    path.with_name(f"store.v{len(STEPS)}.backup").mkdir()
    with pytest.raises(Mistake, match="cannot be backed up"):
        Database(path, [*STEPS, add_chat])
    assert contents(path) == before
