import sqlite3
from contextlib import closing

import pytest

from tests.crashes.kills import Kills


def test_killing_the_server_loses_nothing_and_the_audit_would_notice(tmp_path):
    kills = Kills(tmp_path, seed=1)
    assert len(list(kills.run(3, longest=1.2))) == 3
    assert all(party.counts["plans"] or party.live for party in kills.parties)
    kills.audit()
    with closing(sqlite3.connect(tmp_path / "server.sqlite3")) as sql, sql:
        sql.execute("UPDATE plans SET revision = revision - 1")
    with pytest.raises(AssertionError, match="acknowledged plan is lost"):
        kills.audit()
