"""The simulation can fail: each bug here is patched into the product, and some early seed must name it."""

import dataclasses
from types import SimpleNamespace

import pytest
from msgspec import json, msgpack, structs
from twisted.internet.defer import succeed

from dragons_client.net.uploads import Uploader
from dragons_server.games.registry import GAMES
from dragons_server.hosting.live import recorder
from dragons_server.hosting.stored import keeping
from dragons_server.hosting.stored.outages import Outages
from dragons_server.hosting.turns import play, work
from dragons_server.hosting.turns.battles import Battles
from dragons_server.hosting.turns.foresight import Foresight
from dragons_server.hosting.turns.plans import Plans
from dragons_server.hosting.turns.play import TurnPlay
from tests.simulation.run import SeedFailed, simulate
from tests.simulation.weather import RATES


def check_caught(promise, *, live=False, battles=False):
    games = list(GAMES.values())
    seeds = [seed for seed in range(200) if games[seed % len(games)].declaration.live == live]
    if battles:
        seeds = [seed for seed in seeds if games[seed % len(games)].battles]
    for seed in seeds:
        try:
            simulate(seed)
        except SeedFailed as failure:
            if promise in str(failure):
                return seed, str(failure)
    pytest.fail(f"no seed found that {promise}")


def unawaited(disk):
    def run(work, *args):
        disk.run(work, *args).addErrback(lambda _: None)
        return succeed(None)

    return SimpleNamespace(run=run)


def keep_without_waiting(monkeypatch, wanted):
    keep = keeping.keep

    async def hasty_keep(table, write, record, stored, outcome):
        if not wanted(record, outcome):
            return await keep(table, write, record, stored, outcome)
        unawaited(table.services.disk).run(write, table.id, record, stored, [])
        table.record = record
        return None

    monkeypatch.setattr(keeping, "keep", hasty_keep)


def test_a_plan_acknowledged_before_its_commit_is_caught_with_the_way_to_replay_it(monkeypatch):
    make = Plans.__init__

    def hasty(self, services, *rest):
        make(self, dataclasses.replace(services, disk=unawaited(services.disk)), *rest)

    monkeypatch.setattr(Plans, "__init__", hasty)
    seed, report = check_caught("an acknowledged plan is not stored")
    assert report.endswith(f"python -m tests.simulation --seed {seed}")
    with pytest.raises(SeedFailed) as again:
        simulate(seed)
    assert str(again.value) == report


def test_a_battle_move_that_is_never_stored_is_caught(monkeypatch):
    store = Battles._store

    async def without_moves(self, closed):
        await store(self, structs.replace(closed, moves=()))

    monkeypatch.setattr(Battles, "_store", without_moves)
    check_caught("a battle shown does not follow from the stored moves", battles=True)


def test_a_month_shown_before_it_is_stored_is_caught(monkeypatch):
    keep_without_waiting(monkeypatch, lambda record, outcome: record.turn > 1)
    check_caught("a turn was shown before it was stored")


def test_a_month_that_runs_twice_is_caught(monkeypatch):
    once = work.next_turn

    def twice(game, record, before, closed):
        return once(game, record, once(game, record, before, closed).stored.world, closed)

    monkeypatch.setattr(work, "next_turn", twice)
    check_caught("a turn ran twice")


def test_a_month_resolved_without_the_acknowledged_plans_is_caught(monkeypatch):
    resolve = work.next_turn

    def deaf(game, record, before, closed):
        plans = closed.plans
        world = msgpack.decode(before, type=game.world_type)
        standing = [json.encode(game.standing_plan(game.view(world, seat))) for seat in range(len(plans))]
        return resolve(game, record, before, structs.replace(closed, plans=standing))

    monkeypatch.setattr(work, "next_turn", deaf)
    check_caught("the plan resolved is not the last one stored")


def test_a_foreseen_month_that_is_used_after_its_plans_changed_is_caught(monkeypatch):
    resolve = Foresight.next_turn

    def stale(self, world, closed):
        return resolve(self, world, self._known[1] if self._known and not closed.moves else closed)

    monkeypatch.setattr(Foresight, "next_turn", stale)
    check_caught("the plan resolved is not the last one stored")


def test_a_player_who_is_not_sent_the_new_month_is_caught(monkeypatch):
    show = TurnPlay._show_turn

    def to_nobody(self):
        if self.turn == 1:
            show(self)
        else:
            self._thinking.begin()

    monkeypatch.setattr(TurnPlay, "_show_turn", to_nobody)
    check_caught("a client's view is stale")


def test_a_game_that_stays_paused_once_the_disk_is_mended_is_caught(monkeypatch):
    async def never(self, table):
        pass

    monkeypatch.setattr(Outages, "_release", never)
    check_caught("the game did not go on")


def test_a_client_that_forgets_its_edits_when_the_link_drops_is_caught(monkeypatch):
    monkeypatch.setattr(Uploader, "unconfirmed", None)
    check_caught("an edit was lost, and its player not told")


def test_a_live_game_that_is_stored_too_seldom_is_caught(monkeypatch):
    monkeypatch.setattr(recorder, "STORE_SECONDS", 5)
    check_caught("a crash would take back over 3 s", live=True)


def test_a_live_ending_shown_before_it_is_stored_is_caught(monkeypatch):
    keep_without_waiting(monkeypatch, lambda record, outcome: outcome)
    # A game ends once at most, so at the usual rate it takes dozens of seeds to meet a slow disk just then.
    monkeypatch.setitem(RATES, "slow disk", 0.4)
    check_caught("an ending was shown before it was stored", live=True)


def test_it_catches_findings_that_a_restart_forgets(monkeypatch):
    monkeypatch.setattr(play, "scouted_again", lambda *_: {})
    check_caught("a client lacks what its steps show")
