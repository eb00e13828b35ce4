"""A turn game's promises: an acknowledged plan is stored and resolved, and each turn runs once."""

import dataclasses
from collections import defaultdict

from msgspec import json, msgpack

from shared.protocol.messages import Error
from shared.protocol.requests import Fight, UploadPlan
from tests.dragons_server.games.test_conformance import facts_of
from tests.simulation.audit import Audit, require


class TurnAudit(Audit):
    def __init__(self, run):
        super().__init__(run)
        self._turns, self._worlds, self._views = {}, {}, {}
        self._plans = defaultdict(list)
        """By turn and seat: all that have been stored, in order."""
        self._resolutions = defaultdict(list)
        """By the world that came of them: the world before, and the plans."""
        self._closed = {}
        """By turn, as last stored while it waited for battles by hand."""
        self._moves = defaultdict(set)
        """By turn: the battle and step of every move that was acknowledged."""
        self._battles = {}

    @property
    def progress(self):
        return len(self._turns)

    def watched_game(self, process):
        def advance(world, plans):
            before, given = msgpack.encode(world), [json.encode(plan) for plan in plans]
            self.game.advance(world, plans)
            self._resolutions[msgpack.encode(world)].append((before, given, ()))

        def advance_by_hand(world, plans, hands, moves):
            before, given = msgpack.encode(world), [json.encode(plan) for plan in plans]
            if not (battle := self.game.battles.advance(world, plans, hands, moves)):
                self._resolutions[msgpack.encode(world)].append((before, given, tuple(moves)))
            return battle

        battles = self.game.battles and dataclasses.replace(self.game.battles, advance=advance_by_hand)
        return dataclasses.replace(self.game, advance=advance, battles=battles)

    def fresh_view(self, turn, seat):
        if (turn, seat) not in self._views:
            self._views[turn, seat] = self.game.view(self._worlds[turn], seat)
        return self._views[turn, seat]

    def read_game(self, point):
        turn, known = self.record.turn, len(self._turns)
        require(turn <= known + 1, "a turn was skipped")
        require(turn > known or point != "add_turn", "a turn was stored twice")
        if point is None:
            for number, stored in self._turns.items():
                require(self.store.turn(self.game_id, number) == stored, "a stored turn changed")
        if point in (None, "save_plans"):
            for number in self._turns:
                self._read_plans(number)
        if turn > known:
            self._read_turn(turn)
        if point in (None, "save_closed_turn"):
            self._read_closed_turn(turn, restarted=point is None)

    def check_answer(self, player, request, answer):
        super().check_answer(player, request, answer)
        if isinstance(request, UploadPlan) and isinstance(answer, Error):
            self.run.weather.count(f"upload refused: {answer.code}")
        elif isinstance(request, UploadPlan):
            self.run.weather.count("plan acknowledged")
            kept = self._carries(request.turn, request.seat, request.plan, request.revision, request.ready)
            require(kept, "an acknowledged plan is not stored")
        elif isinstance(request, Fight) and isinstance(answer, Error):
            self.run.weather.count(f"move refused: {answer.code}")
        elif isinstance(request, Fight):
            self.run.weather.count("move acknowledged")
            made = (
                request.battle,
                request.step if json.decode(request.move) else -1 - player.hands.shown.seat,
            )
            require(made not in self._moves[request.turn], "a move was made twice")
            self._moves[request.turn].add(made)
            kept = len(self._closed[request.turn].moves) >= len(self._moves[request.turn])
            require(kept, "an acknowledged move is not stored")

    def check_battle(self, news, seat):
        require(news.turn in self._closed, "a battle was shown before its turn was stored as closed")
        if news.own:
            shown = (seat, news.own.battle, bytes(news.own.view))
            require(
                shown in self._positions(news.turn), "a battle shown does not follow from the stored moves"
            )

    def check_view(self, view, before, same_connection):
        require(view.turn in self._turns, "a turn was shown before it was stored")
        if before is not None:
            require(view.turn >= before.turn, "a client's turn went back")
            require(view.turn <= before.turn + 1 or not same_connection, "a client was not shown a turn")
        require(
            bytes(view.view) == self.seen(self._worlds[view.turn], view.seat), "a view is not a fresh one"
        )
        for entry in view.log:
            stored = self._turns[entry.turn]
            told = stored.public_events if view.seat is None else stored.events[view.seat]
            require(bytes(entry.events) == told, "a client's events are not those stored")
        if view.seat is not None:
            plans = [(each.plan, each.revision, each.ready) for each in self._plans[view.turn, view.seat]]
            plans.append((self._standing(view.turn, view.seat), 0, False))
            require((bytes(view.plan), view.revision, view.ready) in plans, "a plan shown was never stored")

    def check_revealed(self, news, shown, findings):
        self.run.weather.count("steps revealed")
        require(news.turn == shown.turn and shown.seat is not None, "findings came without their view")
        told = self._informed(news.turn, shown.seat, findings)
        due = [self._scouted(news.turn, shown.seat, each.plan) for each in self._plans[news.turn, shown.seat]]
        require(told in due, "what was revealed is not what stored steps show")

    def check_up_to_date(self, player):
        super().check_up_to_date(player)
        turn = self.record.turn
        require(player.hands.shown.turn == turn, "a client's view is stale")
        if self.game.steps and (plans := self._plans[turn, own := player.hands.shown.seat]):
            told = self._informed(turn, own, player.hands.findings)
            require(told == self._scouted(turn, own, plans[-1].plan), "a client lacks what its steps show")
        for seat in self.record.players():
            plans, shown = self._plans[turn, seat], player.lobby.seats[seat]
            marked = bool(plans) and plans[-1].ready
            require(shown.ready == marked or shown.controller == "caretaker", "a ready mark is stale")

    def check_at_rest(self, player):
        """Every edit has had time to arrive, and every warning."""
        hands = player.hands
        for turn, edit in hands.last_edits.items():
            plans = self._plans[turn, hands.shown.seat]
            last = plans[-1].revision if plans else None
            kept = self._carries(turn, hands.shown.seat, edit, last) or self._is_no_change(turn, hands, edit)
            require(kept or turn in hands.warned, f"an edit was lost, and its player not told (turn {turn})")

    def check_same(self, player, fresh):
        held, new = player.hands, fresh.hands
        same = (held.shown.turn, bytes(held.shown.view)) == (new.shown.turn, bytes(new.shown.view))
        require(same and held.log == new.log, "a client's view or log differs from a fresh client's")
        if plans := self._plans[new.shown.turn, new.shown.seat]:
            require(bytes(new.shown.plan) == plans[-1].plan, "a fresh client lacks the stored plan")

    def _read_plans(self, turn):
        stored = self.store.plans(self.game_id, turn)
        for seat in self.record.players():
            plans, plan = self._plans[turn, seat], stored.get(seat)
            if plan != (plans[-1] if plans else None):
                require(plan is not None, "a stored plan is gone")
                require(not plans or plan.revision > plans[-1].revision, "an older plan replaced a newer")
                require(turn == len(self._turns), "a plan was stored after its turn was resolved")
                if plans and self.game.steps:
                    old, new = (json.decode(each.plan)["steps"] for each in (plans[-1], plan))
                    require(new[: len(old)] == old, "a step was taken back")
                plans.append(plan)

    def _read_closed_turn(self, turn, restarted):
        before, closed = self._closed.get(turn), self.store.closed_turn(self.game_id, turn)
        if before:
            require(closed and closed.moves[: len(before.moves)] == before.moves, "a stored move is gone")
            require(closed.plans == before.plans, "a plan changed after a battle had begun")
            require(closed.seconds_left <= before.seconds_left, "the wait for battles grew")
        if closed:
            self._closed[turn] = closed
            if restarted:
                self.run.weather.count("battle resumed")

    def _positions(self, turn):
        """All that the stored moves pass through, for each seat that may see it."""
        closed, seen = self._closed[turn], []
        for count in range(len(closed.moves) + 1):
            if (turn, count) not in self._battles:
                last = self._battles.get((turn, count - 1), ())
                passed = [last[-1].after(closed.moves[count - 1])] if last else []
                if not passed or passed[0].mover is None:
                    plans = [json.decode(plan, type=self.game.plan_type) for plan in closed.plans]
                    world, hands = self.unpacked(self._turns[turn].world), list(closed.clocks)
                    passed += filter(
                        None, [self.game.battles.advance(world, plans, hands, closed.moves[:count])]
                    )
                self._battles[turn, count] = passed
            for battle in self._battles[turn, count]:
                seen += [(seat, battle.id, json.encode(battle.view())) for seat in battle.seats]
        return seen

    def _read_turn(self, turn):
        self._turns[turn] = stored = self.store.turn(self.game_id, turn)
        self._worlds[turn] = self.unpacked(stored.world)
        self.read_ending(self._worlds[turn])
        if turn == 1:
            return
        self.run.weather.count("turn resolved")
        require(self._resolutions[stored.world], "a stored turn came of no resolution")
        before, given, moves = self._resolutions[stored.world][-1]
        closed = self._closed.get(turn - 1)
        require(moves == (closed.moves if closed else ()), "the moves resolved are not those stored")
        require(before == self._turns[turn - 1].world, "a turn ran twice, or from the wrong world")
        for seat in self.record.players():
            if plans := self._plans[turn - 1, seat]:
                require(given[seat] == plans[-1].plan, "the plan resolved is not the last one stored")

    def _standing(self, turn, seat):
        return json.encode(self.game.standing_plan(self.fresh_view(turn, seat)))

    def _informed(self, turn, seat, findings):
        view = self.fresh_view(turn, seat)
        for each in findings:
            view = self.game.steps.informed(view, facts_of(self.run.setting.name).read_findings(each))
        return view

    def _scouted(self, turn, seat, plan):
        """The view that is due to a seat with this plan stored."""
        view, steps = self.fresh_view(turn, seat), self.game.steps
        if steps and (turn, seat, plan) not in self._views:
            found = steps.findings(
                self._worlds[turn], seat, view, json.decode(plan, type=self.game.plan_type)
            )
            self._views[turn, seat, plan] = steps.informed(view, found)
        return self._views.get((turn, seat, plan), view)

    def _laid_over(self, turn, seat, stored, upload):
        before = json.decode(stored, type=self.game.plan_type)
        plan, _ = self.game.check_plan(self._scouted(turn, seat, stored), before, json.decode(upload))
        return json.encode(plan)

    def _carries(self, turn, seat, upload, revision, ready=None):
        """Whether that revision was stored, and is what the upload makes of the one before."""
        plans = self._plans[turn, seat]
        for index, plan in enumerate(plans):
            if plan.revision == revision and ready in (None, plan.ready):
                before = plans[index - 1].plan if index else self._standing(turn, seat)
                return self._laid_over(turn, seat, before, upload) == plan.plan
        return False

    def _is_no_change(self, turn, hands, edit):
        plans, seat = self._plans[turn, hands.shown.seat], hands.shown.seat
        stored = plans[-1].plan if plans else self._standing(turn, seat)
        return self._laid_over(turn, seat, stored, edit) == stored
