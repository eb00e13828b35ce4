"""A live game's promises: a crash takes back only so much, and an ending that was shown is stored."""

import dataclasses
from collections import Counter
from typing import NamedTuple

from msgspec import json, msgpack

from shared.protocol.messages import GameState
from tests.simulation.audit import Audit, require

MOST_SECONDS_LOST = 3
"""As docs/reliability.md has it. The time that the disk takes comes on top."""


class Moment(NamedTuple):
    world: bytes
    tick: int
    time: float
    disk_seconds: float
    ends: bool = False


class LiveAudit(Audit):
    def __init__(self, run):
        super().__init__(run)
        self._moments = {}
        """By process: the world that it read from the store, and then every one that it made."""
        self._stored = None
        self._stored_place = 0
        self._failed_at = None
        self._worlds, self._seen = {}, {}
        self._applied, self._done = Counter(), Counter()

    @property
    def progress(self):
        return self._stored.tick if self._stored else 0

    @property
    def seats_on_show(self):
        """A seat that was stored after the ending is not given, and goes when the ending is stored."""
        last, seats = self._moments[self.run.process][-1], self.record.seats
        return seats[: self.game.seats_in(self._world(last.world), len(seats))] if last.ends else seats

    def watched_game(self, process):
        self._moments[process] = moments = [self._stored] if self._stored else []
        self._stored_place, self._failed_at = 0, None
        known = len(self.record.seats) if self.record else 0

        def note(world, ticks):
            # To hide an ending, the server makes the changes before it again, on a copy.
            if not moments[-1].ends:
                ends = bool(self.game.outcome(world))
                moments.append(self._now(msgpack.encode(world), moments[-1].tick + ticks, ends))

        def apply(world, seat, command):
            happenings = self.game.apply(world, seat, command)
            self._applied[seat, command] += not moments[-1].ends
            note(world, 0)
            return happenings

        def advance(world):
            happenings = self.game.advance(world)
            note(world, 1)
            return happenings

        def enlist(world, team):
            happenings = self.game.latecomers.enlist(world, team)
            self.run.weather.count(
                "seat added after a restart" if self.game.seats_in(world, 0) <= known else "seat added"
            )
            note(world, 0)
            return happenings

        def relieve(world, seat):
            happenings = self.game.latecomers.relieve(world, seat)
            note(world, 0)
            return happenings

        latecomers = self.game.latecomers
        latecomers = latecomers and dataclasses.replace(latecomers, enlist=enlist, relieve=relieve)
        return dataclasses.replace(self.game, apply=apply, advance=advance, latecomers=latecomers)

    def view_at(self, process, place, seat):
        return self.game.view(self._world(self._moments[process][place].world), seat)

    def write_failed(self, point):
        if point == "add_frames":
            self._failed_at = self._now(b"", self._moments[self.run.process][-1].tick)

    def read_game(self, point):
        if point not in (None, "add_turn", "add_frames"):
            return
        moments, record = self._moments[self.run.process], self.record
        world = self.store.world(self.game_id, record.turn)
        if self._stored is None:
            moments.append(self._now(world, 1))
        places = range(len(moments) - 1, self._stored_place - 1, -1)
        place = next((n for n in places if moments[n][:2] == (world, record.tick)), None)
        require(place is not None, "the stored frame is older than before, or is no moment of the game")
        if point is None:
            frames = self.store.events(self.game_id, None, 0)
            require(list(frames) == list(range(1, record.turn + 1)), "a frame is missing")
        self._stored, self._stored_place, self._failed_at = moments[place], place, None
        self.read_ending(self._world(world))

    def after_step(self):
        super().after_step()
        process = self.run.process
        moments = self._moments[process]
        if not process.alive or len(moments) <= self._stored_place + 1:
            return
        if self._failed_at:
            tick_seconds = self.game.tick_seconds(self._world(self._stored.world))
            played = (moments[-1].tick - self._failed_at.tick - 1) * tick_seconds
            require(played <= self._disk_since(self._failed_at), "a game that cannot be stored played on")
        else:
            oldest = moments[self._stored_place + 1]
            at_risk = self.run.clock.time - oldest.time - self._disk_since(oldest)
            require(
                at_risk <= MOST_SECONDS_LOST + 1e-3, f"a crash would take back over {MOST_SECONDS_LOST} s"
            )

    def check_state(self, hands, state, process, same_connection):
        moments = self._moments[process]
        require(same_connection or not state.brief, "a connection's first view is not whole")
        places = range(hands.place if same_connection else 0, len(moments))
        hands.place = next((n for n in places if self._shows(state, moments[n])), None)
        require(hands.place is not None, "a view is not a fresh one, or is older than the one before")
        require(self.is_over or not moments[hands.place].ends, "an ending was shown before it was stored")

    def check_fate(self, seat, command, told):
        require(len(told) == 1, "a command was told two fates")
        if told == [None]:
            self.run.weather.count("command done")
            self._done[seat, command] += 1
            require(
                self._done[seat, command] <= self._applied[seat, command], "a command was not carried out"
            )

    def check_up_to_date(self, player):
        super().check_up_to_date(player)
        last, state = self._moments[self.run.process][-1], player.hands.shown
        if self.is_over or not last.ends:
            # A stream shows a command with the next tick.
            flows = self.game.stream and player.lobby.state is GameState.RUNNING
            same = state.turn == last.tick if flows else self._shows(state, last)
            require(same, "a client's view is stale")

    def check_at_rest(self, player):
        require(all(player.hands.fates), "a command was told no fate")

    def check_same(self, player, fresh):
        held, new = player.hands.shown, fresh.hands.shown
        before, now = (json.decode(each.view) for each in (held, new))
        # A brief view leaves parts out.
        same = held.turn == new.turn and all(before[part] == now[part] for part in before.keys() & now.keys())
        same = same and (held.brief or new.brief or bytes(held.view) == bytes(new.view))
        require(same, "a client's view of a paused game differs from a fresh client's")

    def _now(self, world, tick, ends=False):
        spent = self.run.disk_seconds - self.run.process.disk_thread.backlog
        return Moment(world, tick, self.run.clock.time, spent, ends)

    def _disk_since(self, moment):
        return self.run.disk_seconds - self.run.process.disk_thread.backlog - moment.disk_seconds

    def _world(self, packed):
        if packed not in self._worlds:
            self._worlds[packed] = self.unpacked(packed)
        return self._worlds[packed]

    def _shows(self, state, moment):
        if moment.tick != state.turn:
            return False
        key = moment.world, state.seat, state.brief
        if key not in self._seen:
            world = self._world(moment.world)
            if (state.seat or 0) >= self.game.seats_in(world, len(self.record.seats)):
                return False
            view = self.due_view(world, state.seat)
            self._seen[key] = json.encode(self.game.stream.brief(view) if state.brief else view)
        return self._seen[key] == bytes(state.view)
