"""What must hold for every registered game. Each has a ``conformity`` module beside its own tests."""

import json
import os
import subprocess
import sys
from importlib import import_module
from itertools import islice

import msgspec
import pytest

from dragons_server.bots.registry import loaded_bot, saved_bot
from dragons_server.games.registry import GAMES
from dragons_server.simulation import Setup, new_match
from shared.games.rejections import Refused

SEATS = 4


def facts_of(name):
    return import_module(f"tests.dragons_server.games.{name}.conformity")


class Subject:
    def __init__(self, name, table):
        self.name, self.game, self.facts = name, GAMES[name], facts_of(name)
        self.levels, self.rule_file, *more = self.facts.TABLES[table]
        self.options = self.facts.OPTIONS | dict(*more)

    def match(self, seed):
        options = self.game.declaration.checked(self.options, SEATS)
        return new_match(Setup(self.name, self.levels, options, self.game.load_rules(self.rule_file)), seed)

    def turns(self, seed):
        """The match as each turn or tick begins, and once more when it is over."""
        match = self.match(seed)
        for _ in range(getattr(self.facts, "MOST_TURNS", 1000)):
            yield match
            if self.game.outcome(match.world):
                return
            match.step()
        pytest.fail("the game did not end")

    def copy(self, world):
        return msgspec.msgpack.decode(msgspec.msgpack.encode(world), type=self.game.world_type)

    def sent(self, world, seat):
        view = self.game.view(world, seat)
        if self.game.declaration.live:
            return msgspec.json.encode(view)
        return msgspec.json.encode([view, self.game.events(world, seat), self.game.standing_plan(view)])

    def seen(self, world, full_sight):
        news = [] if self.game.declaration.live else self.game.public_events(world)
        return msgspec.json.encode([self.game.watchers_view(world, full_sight), news])

    def wishes(self, match):
        """What each living bot of a live game would do now, leaving the bots as they are."""
        for seat, level in enumerate(self.levels):
            if not self.game.outcome(match.world) and not self.game.is_out(match.world, seat):
                yield seat, loaded_bot(self.name, level, saved_bot(match.bots[seat])).act(match.views[seat])


def subjects(*live):
    names = [name for name, game in GAMES.items() if game.declaration.live in live]
    return pytest.fixture(
        params=[(name, table) for name in names for table in facts_of(name).TABLES], ids="-".join
    )


@subjects(False, True)
def subject(request):
    return Subject(*request.param)


@subjects(False)
def turn_subject(request):
    return Subject(*request.param)


@subjects(True)
def live_subject(request):
    return Subject(*request.param)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_tried_bare_with_each_scenario_and_with_all(name):
    declaration = GAMES[name].declaration
    tried = [declaration.scenarios_in(Subject(name, table).options) for table in facts_of(name).TABLES]
    for stack in ([], *([each] for each in declaration.scenarios), list(declaration.scenarios)):
        assert stack in tried


@pytest.mark.parametrize("seed", range(4))
def test_a_game_ends_and_its_invariants_hold_all_the_way(subject, seed):
    for match in subject.turns(seed):
        subject.facts.check_invariants(match.world)
    outcome = subject.game.outcome(match.world)
    assert len(outcome.ranks) == SEATS
    assert all(outcome.ranks[seat] == 1 for seat in outcome.winners)


def test_the_same_seed_gives_the_same_game_in_another_process_and_another_seed_does_not(subject):
    def hashes(hash_seed):
        command = [sys.executable, "-m", "dragons_server", "simulate", "--json", "--games", "2"]
        command += ["--game", subject.name, "--bots", ",".join(subject.levels)]
        command += [f"--set={key}={value}" for key, value in subject.options.items()]
        command += ["--rules", subject.rule_file] if subject.rule_file else []
        lines = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}).splitlines()
        return [json.loads(line)["state_hash"] for line in lines]

    *_, here = subject.turns(1)
    first = hashes("1")
    assert first == hashes("2")
    assert here.state_hash() == first[0] != first[1]


def test_saving_and_loading_at_every_turn_changes_nothing(subject):
    reloaded = subject.match(5)
    for steady in subject.turns(5):
        assert reloaded.state_hash() == steady.state_hash()
        reloaded.world = subject.copy(reloaded.world)
        reloaded.bots = [
            loaded_bot(subject.name, level, saved_bot(bot))
            for level, bot in zip(subject.levels, reloaded.bots, strict=True)
        ]
        if not subject.game.outcome(reloaded.world):
            reloaded.step()


def test_changing_only_hidden_facts_leaves_a_seats_bytes_identical(subject):
    for turn, match in enumerate(subject.turns(6)):
        if subject.game.outcome(match.world):
            break
        seat, other = turn % SEATS, subject.copy(match.world)
        subject.facts.change_hidden_facts(other, seat)
        assert other != match.world
        assert subject.sent(other, seat) == subject.sent(match.world, seat)


def test_a_watcher_sees_no_hidden_fact_unless_given_full_sight(subject):
    seen, revealing = subject.seen, []
    # In some games the bots never come to have anything to hide, and any change to them moves which.
    for seed in range(6, 16):
        for match in subject.turns(seed):
            if not subject.game.outcome(match.world):
                other = subject.copy(match.world)
                subject.facts.change_hidden_facts(other, None)
                assert seen(other, False) == seen(match.world, False)
                revealing.append(subject.facts.full_sight_shows_more(match.world))
                assert (seen(other, True) != seen(match.world, True)) == revealing[-1]
        if any(revealing):
            break
    assert any(revealing)


def test_every_preset_is_a_legal_set_of_options(subject):
    declaration = subject.game.declaration
    assert [preset.key for preset in declaration.presets] == ["quick", "classic", "epic"]
    for preset in declaration.presets:
        assert (
            declaration.checked(preset.options, declaration.default_seats).items() >= preset.options.items()
        )


def test_a_refused_order_changes_nothing(turn_subject):
    for turn, match in enumerate(turn_subject.turns(7)):
        seat, before = turn % SEATS, match.state_hash()
        stored = turn_subject.game.standing_plan(match.views[seat])
        for upload in turn_subject.facts.bad_uploads(match.world, seat):
            plan, dropped = turn_subject.game.check_plan(match.views[seat], stored, upload)
            assert dropped
            assert plan == stored
        assert match.state_hash() == before


def test_no_bot_gives_an_order_that_is_refused_or_changes_its_view(turn_subject):
    for match in turn_subject.turns(8):
        for seat, (level, view) in enumerate(zip(turn_subject.levels, match.views, strict=True)):
            if not turn_subject.game.is_out(match.world, seat):
                before = msgspec.json.encode(view)
                plan = loaded_bot(turn_subject.name, level, saved_bot(match.bots[seat])).plan(view)
                upload = json.loads(msgspec.json.encode(plan))
                assert (
                    turn_subject.game.check_plan(view, turn_subject.game.standing_plan(view), upload)[1] == []
                )
                assert msgspec.json.encode(view) == before


def test_a_view_survives_the_wire_and_the_next_turn(subject):
    earlier = []
    for match in subject.turns(9):
        for view, sent in earlier:
            assert msgspec.json.decode(sent, type=type(view)) == view
        earlier = [(view, msgspec.json.encode(view)) for view in match.views]


def test_a_refused_command_changes_nothing_and_its_reason_tells_no_hidden_fact(live_subject):
    game, tried = live_subject.game, 0

    def reason(world, seat, command):
        with pytest.raises(Refused) as refused:
            game.apply(world, seat, command)
        return refused.value.reason

    for tick, match in islice(enumerate(live_subject.turns(7)), 0, None, 9):
        seat, before, other = tick % SEATS, match.state_hash(), live_subject.copy(match.world)
        live_subject.facts.change_hidden_facts(other, seat)
        for command in live_subject.facts.bad_commands(match.world, seat):
            assert reason(match.world, seat, command) == reason(other, seat, command)
            tried += 1
        assert match.state_hash() == before
    assert tried


def test_a_bots_command_survives_the_wire_is_accepted_and_leaves_its_view_alone(live_subject):
    game, given = live_subject.game, 0
    for match in live_subject.turns(8):
        before = msgspec.json.encode(match.views)
        for seat, command in live_subject.wishes(match):
            if command is not None:
                assert msgspec.json.decode(msgspec.json.encode(command), type=game.command_type) == command
                world = live_subject.copy(match.world)
                game.apply(world, seat, command)
                live_subject.facts.check_invariants(world)
                given += 1
        assert msgspec.json.encode(match.views) == before
    assert given


def test_events_tell_no_hidden_fact_and_later_ticks_do_not_change_them(live_subject):
    game, earlier, sent = live_subject.game, [], b"[]"
    for match in live_subject.turns(9):
        assert msgspec.json.encode(game.told(earlier, None, True)) == sent
        for seat in (None, *range(SEATS)):
            live_subject.facts.check_events(match.world, game.told(match.happenings, seat, False), seat)
        earlier, sent = match.happenings, msgspec.json.encode(game.told(match.happenings, None, True))
