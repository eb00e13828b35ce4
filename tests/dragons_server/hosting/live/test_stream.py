"""A streamed game: the toy at 32 ticks a second, which a fake clock can count exactly."""

from dataclasses import replace

import pytest
from msgspec import msgpack

from dragons_server.hosting.live import world as live_world
from dragons_server.hosting.live.reel import GLIMPSES_A_FRAME
from tests.dragons_server.toy_live_game import CARETAKERS_STEP, GOAL, STREAM_TICK, STREAM_TOY, advance


def ticks(rig, count):
    rig.clock.pump([STREAM_TICK] * count)


def totals(client):
    return client.state["view"]["totals"]


def test_the_count_in_lasts_three_seconds_however_short_a_tick(stream):
    (ann,) = stream.game("Ann")
    ticks(stream, 95)
    assert (ann.state["turn"], ann.state["starts_in"]) == (1, 3)
    ticks(stream, 2)
    assert (ann.state["turn"], ann.state["starts_in"]) == (2, 0)


def test_a_state_follows_each_tick_and_no_command(stream):
    ann, bob = stream.live_game("Ann", "Bob")
    before = len(bob.heard("state"))
    for amount in (1, 2):
        assert ann.command("add", amount=amount)["type"] == "ok"
    assert bob.events == []
    ticks(stream, 2)
    states = bob.heard("state")[before:]
    assert [(each["turn"], len(each["events"])) for each in states] == [(2, 2), (3, 0)]


def test_a_view_is_whole_only_on_the_way_in_and_with_a_new_seat(stream):
    ann, bob = stream.live_game("Ann", "Bob", caretaker_seconds=0)
    eve = stream.spectator("Eve", ann.game_id)
    ticks(stream, 2)
    bob.do("leave")
    ann.do("give_seat", seat=1, name="Eve")
    ticks(stream, 1)
    assert [each["brief"] for each in ann.heard("state")] == [False] + [True] * 4
    seen = [(each["seat"], each["brief"], "tick" in each["view"]) for each in eve.heard("state")]
    assert seen == [(None, False, True), *[(None, True, False)] * 2, (1, False, True), (1, True, False)]


def test_a_tick_builds_its_views_together_and_a_second_packs_the_world_once(stream, monkeypatch):
    built, packed = [], []

    class Counting:
        decode = msgpack.decode

        def encode(world):
            packed.append(world.tick)
            return msgpack.encode(world)

    def outlook(world):
        built.append(world.tick)
        return STREAM_TOY.stream.outlook(world)

    shared = replace(STREAM_TOY.stream, outlook=outlook)
    stream.restart(replace(STREAM_TOY, view=None, stream=shared))
    stream.live_game("Ann", "Bob", bots=["normal"])
    monkeypatch.setattr(live_world, "msgpack", Counting)
    built.clear()
    ticks(stream, 40)
    assert (built, packed) == (list(range(2, 42)), [33])


def test_a_short_stall_is_made_up_for_and_a_long_one_is_not(stream):
    (ann,) = stream.live_game("Ann")
    stream.clock.advance(6 * STREAM_TICK)
    assert ann.state["turn"] == 7
    stream.clock.advance(2)
    assert ann.state["turn"] == 8


def test_a_fault_in_a_tick_pauses_the_game_with_every_command_before_it(stream):
    def failing(world):
        advance(world)
        if world.tick == 40:
            world.totals[0] = -1
            raise RuntimeError("a fault in the rules")
        return []

    stream.restart(replace(STREAM_TOY, advance=failing))
    (ann,) = stream.live_game("Ann")
    for _ in range(5):
        ann.command("add", amount=1)
        ticks(stream, 9)
    assert ann.lobby["pause"] == "error"
    stream.restart()
    ann = stream.returning("Ann", ann.game_id)
    assert (ann.state["turn"], ann.state["view"]) == (39, {"tick": 39, "totals": [5]})


def test_a_fault_that_cannot_be_undone_exactly_takes_the_game_back_to_its_last_frame(stream):
    broken = []

    def failing(world):
        advance(world)
        assert not broken
        return []

    stream.restart(replace(STREAM_TOY, advance=failing))
    (ann,) = stream.live_game("Ann")
    ticks(stream, 40)
    broken.append(True)
    ticks(stream, 1)
    ann.do("join")
    assert (ann.lobby["pause"], ann.state["turn"], ann.state["view"]["tick"]) == ("error", 33, 33)


def test_a_world_that_cannot_be_packed_pauses_the_game_at_the_last_that_could(stream):
    def spoiling(world):
        advance(world)
        if world.tick == 64:
            world.out.append(object())
        return []

    stream.restart(replace(STREAM_TOY, advance=spoiling))
    (ann,) = stream.live_game("Ann")
    ticks(stream, 70)
    ann.do("join")
    assert (ann.lobby["pause"], ann.state["turn"], ann.state["view"]["tick"]) == ("error", 33, 33)


def test_the_ending_is_hidden_until_it_is_stored(stream):
    ann, _ = stream.live_game("Ann", "Bob")
    ann.command("add", amount=5)
    ticks(stream, 3)
    stream.disk.failing = True
    ann.command("add", amount=GOAL)
    stream.disk.failing = False
    ann.do("join")
    assert (ann.state["turn"], totals(ann), ann.lobby["outcome"]) == (4, [5, None], None)
    ann.do("resume")
    assert (totals(ann), ann.lobby["state"]) == ([GOAL + 5, None], "over")


def test_a_bot_remembers_through_a_restart(stream):
    (ann,) = stream.live_game("Ann", bots=["normal"], full_sight=True)
    ticks(stream, 10)
    ann.do("pause")
    stream.restart()
    ann = stream.returning("Ann", ann.game_id)
    eve = stream.spectator("Eve", ann.game_id)
    ann.do("resume")
    ticks(stream, 96 + 2)
    assert [each["amount"] for each in eve.events] == [10]


def test_bots_act_at_every_tick_without_a_thread_and_one_that_fails_stops_nothing(stream):
    (ann,) = stream.live_game("Ann", bots=["broken", "normal"], full_sight=True)
    eve = stream.spectator("Eve", ann.game_id)
    stream.thinking.hold()
    ticks(stream, 40)
    assert (totals(eve), eve.lobby["state"]) == ([0, 0, sum(range(39))], "running")


def test_a_caretaker_plays_until_the_player_returns(stream):
    ann, _, cat = stream.live_game("Ann", "Bob", "Cat", caretaker_seconds=1)
    cat.close()
    ticks(stream, 35)
    cat = stream.returning("Cat", ann.game_id)
    ticks(stream, 5)
    assert totals(cat)[2] == 4 * CARETAKERS_STEP


@pytest.mark.parametrize("seat", [None, 1])
def test_a_frame_of_the_replay_has_a_film_of_its_second(stream, seat):
    ann, _ = stream.live_game("Ann", "Bob")
    ticks(stream, 48)
    ann.command("add", amount=5)
    ticks(stream, 16)
    ann.command("add", amount=GOAL)
    first, past = (ann.do("replay", turn=turn, seat=seat)["past"] for turn in (1, 3))
    assert "film" not in first
    assert (past["view"]["tick"], [each["seat"] for each in past["events"]]) == (65, [0])
    assert past["film"] == [{"totals": [total, 0]} for total in (0, 0, 0, 5, 5, 5)]
    assert len(past["film"]) == GLIMPSES_A_FRAME
