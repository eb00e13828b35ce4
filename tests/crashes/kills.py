"""Kills a real server at seeded moments, and after each compares its store with what was acknowledged."""

import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from dragons_server.hosting.live.recorder import STORE_SECONDS
from dragons_server.store import seals
from dragons_server.store.files import connect_to_read
from dragons_server.store.folder import DATABASE_FILE
from shared.protocol.launch import host_arguments
from tests.crashes.party import Party
from tests.dragons_server.real_games import SETUPS
from tests.end_to_end.server_process import ADDRESS, CHECKOUT, ServerProcess
from tests.end_to_end.wire_client import PATIENCE

WRITE_SECONDS = 1
"""A live game plays on while it is being stored."""


class Kills:
    def __init__(self, folder, seed):
        self.folder = folder
        self.parties = [Party(label, seed) for label in SETUPS]
        self.counts = Counter()
        self.most_seconds_lost = 0
        self._chance = random.Random(seed)

    def run(self, kills, longest=7):
        """One life in five lasts up to ``longest`` seconds, so that live games are stored in it."""
        chance, began = self._chance, time.monotonic()
        with (
            ServerProcess(self.folder, forked=False) as server,
            ThreadPoolExecutor(len(self.parties)) as threads,
        ):
            start_up = time.monotonic() - began
            for party in self.parties:
                party.register(server)
            for _ in range(kills):
                playing = [threads.submit(party.play, server) for party in self.parties]
                # The first life lasts until all have something to lose, however slow the machine.
                all_played = all(party.has_played.wait(PATIENCE) for party in self.parties)
                time.sleep(chance.uniform(0.1, longest if chance.random() < 0.2 else 1.5))
                alive = server.process.poll() is None
                server.process.kill()
                for each in playing:
                    each.result(PATIENCE)
                server.kill()
                assert alive, f"the server died by itself:\n{server.log()}"
                assert all_played, "a game never began"
                self.counts["kills under load"] += 1
                if chance.random() < 0.1:
                    self._kill_as_it_starts(start_up * chance.uniform(0.6, 1))
                server.start()
                self.audit()
                yield
            assert not re.search(" error |Traceback", server.log()), server.log()

    def _kill_as_it_starts(self, seconds):
        arguments = [sys.executable, *host_arguments(self.folder, 0, discovery=False, bind=ADDRESS)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(arguments, cwd=CHECKOUT, **quiet) as process:
            time.sleep(seconds)
            process.kill()
        self.counts["more kills during a start"] += 1

    def audit(self):
        with closing(connect_to_read(self.folder / DATABASE_FILE)) as sql:
            assert not sql.execute("SELECT note FROM damage_notes").fetchall()
            records = {each: json.loads(text) for each, text in sql.execute("SELECT id, record FROM games")}
            turns = "SELECT game_id, count(*), max(turn) FROM turns GROUP BY 1"
            for game_id, count, last in sql.execute(turns):
                assert count == last == records[game_id]["turn"], f"game {game_id} has a gap in its turns"
            said = set(sql.execute("SELECT game_id, json_extract(line, '$.text') FROM chat_lines"))
            for party in self.parties:
                assert party.lines <= said, f"chat is lost: {party.lines - said}"
                assert party.created <= records.keys(), "a game is lost"
                assert all(records[each]["state"] != "lobby" for each in party.begun), "a start is lost"
                assert all(records[each]["state"] == "over" for each in party.ended), "an ending is lost"
                self._audit_progress(party, records)
                _audit_plans(party, sql)

    def _audit_progress(self, party, records):
        for (game_id, _), shown in party.views.items():
            if not party.live:
                assert records[game_id]["turn"] >= shown["turn"], f"game {game_id} has lost a shown turn"
                continue
            lost = (shown["turn"] - records[game_id]["tick"]) * shown["tick_seconds"]
            assert lost <= STORE_SECONDS + WRITE_SECONDS, f"game {game_id} has lost {lost} s"
            self.most_seconds_lost = max(self.most_seconds_lost, lost)


def _audit_plans(party, sql):
    for key, sent in party.plans.items():
        query = "SELECT revision, ready, plan FROM plans WHERE game_id = ? AND turn = ? AND seat = ?"
        row = sql.execute(query, key).fetchone()
        stored = row and (row[0], bool(row[1]), json.loads(seals.unpacked(row[2])))
        assert stored in sent, f"an acknowledged plan is lost: game, turn and seat {key}"
        sent[:] = [stored]
