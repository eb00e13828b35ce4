import pytest
from msgspec.structs import replace

from dragons_server.hosting.attendance import PATIENCE_SECONDS
from dragons_server.hosting.turns.barrier import WATCHING_SECONDS
from dragons_server.store.games import GameStore
from dragons_server.store.records import Unclaimed, claim_hash
from tests.dragons_server.toy_game import CARETAKERS_STEP


def play_without_bob(rig, turns, **options):
    ann, bob = rig.game("Ann", "Bob", **{"caretaker_after": 2} | options)
    bob.do("leave")
    for _ in range(turns):
        ann.plan({}, ready=True)
    return ann, bob


def bobs_seat(client):
    seat = client.lobby["seats"][1]
    return seat["controller"], seat["missed"]


def test_a_caretaker_steps_in_after_the_set_number_of_missed_turns(rig):
    ann, _ = play_without_bob(rig, 1)
    assert bobs_seat(ann) == ("player", 1)
    ann.plan({}, ready=True)
    assert bobs_seat(ann) == ("caretaker", 2)
    ann.plan({}, ready=True)
    assert ann.announced == [("left", "Bob"), ("caretaker", "Bob")]


def test_a_game_may_do_without_caretakers(rig):
    ann, bob = play_without_bob(rig, 9, caretaker_after=0)
    assert bobs_seat(ann) == ("player", 9)
    bob.join(ann.game_id)
    assert (bob.view["view"]["total"], bob.heard("handback")) == (0, [])


def test_a_silent_player_who_is_connected_misses_nothing(rig):
    ann, _ = rig.game("Ann", "Bob", caretaker_after=1)
    rig.wait(62)
    assert (ann.view["turn"], bobs_seat(ann)) == (2, ("player", 0))


def test_the_seat_is_handed_back_with_the_turns_that_the_caretaker_played(rig):
    ann, _ = play_without_bob(rig, 4)
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    ann.plan({}, ready=True)
    bob = rig.returning("Bob", ann.game_id)
    view, handback = bob.heard()[-2:]
    assert (view["view"]["total"], view["log"][-1]["turn"]) == (3 * CARETAKERS_STEP, 6)
    assert (handback["type"], handback["first_turn"], handback["last_turn"]) == ("handback", 3, 5)
    assert bobs_seat(ann) == ("player", 0)


def test_a_player_who_is_back_before_the_caretakers_first_turn_ends_loses_no_say(rig):
    ann, bob = play_without_bob(rig, 2)
    bob.join(ann.game_id)
    ann.plan({}, ready=True)
    assert ann.view["turn"] == 3
    bob.close()
    ann.do("resume")
    rig.wait(PATIENCE_SECONDS)
    bob = rig.returning("Bob", ann.game_id)
    assert (bob.view["turn"], bob.view["view"]["total"], bob.heard("handback")) == (4, 0, [])


@pytest.mark.parametrize(("plan", "total"), [({"step": 2}, 2), ({}, 0)])
def test_a_caretaker_never_overwrites_a_plan_that_the_player_sent(rig, plan, total):
    ann, bob = play_without_bob(rig, 2)
    assert bob.plan(plan, turn=3, revision=0)["type"] == "ok"
    ann.plan({}, ready=True)
    assert bobs_seat(ann) == ("player", 0)
    bob.join(ann.game_id)
    assert bob.view["view"]["total"] == total


def test_an_untimed_game_whose_living_players_are_away_goes_on_for_those_who_watch(rig):
    ann, bob = rig.game("Ann", "Bob", turn_seconds=0, caretaker_after=2)
    ann.plan({"resign": True}, ready=True)
    bob.plan({}, ready=True)
    bob.close()
    ann.do("resume")
    rig.wait(2 * PATIENCE_SECONDS - 1)
    assert ann.view["turn"] == 3
    rig.wait(1 + WATCHING_SECONDS)
    assert (ann.view["turn"], bobs_seat(ann)) == (5, ("caretaker", 3))
    bob = rig.returning("Bob", ann.game_id)
    rig.wait(1000)
    assert (bob.view["turn"], ann.lobby["seconds_left"]) == (5, None)


def test_the_host_gives_an_absent_players_seat_to_a_spectator(rig):
    ann, bob = play_without_bob(rig, 3)
    dan = rig.spectator("Dan", ann.game_id)
    ann.do("give_seat", seat=1, name=" dAN")
    assert (dan.lobby["your_seat"], dan.lobby["spectators"], bobs_seat(dan)) == (1, [], ("player", 0))
    assert (dan.view["seat"], dan.view["view"]["total"]) == (1, CARETAKERS_STEP)
    assert ann.announced[-1] == dan.announced[-1] == ("replaced", "Dan")
    assert (bob.cannot("join"), bob.plan({}, turn=4)["code"]) == ("game_full", "not_your_seat")


def test_a_replacement_ends_the_pause_for_the_dropped(rig):
    ann, bob = rig.game("Ann", "Bob")
    rig.spectator("Dan", ann.game_id)
    bob.close()
    ann.do("give_seat", seat=1, name="Dan")
    assert ann.lobby["state"] == "running"
    assert ann.announced == [("dropped", "Bob"), ("replaced", "Dan"), ("resumed", "Ann")]


def test_only_an_absent_players_seat_can_be_given_and_only_by_the_host(rig):
    ann, bob, cat = rig.game("Ann", "Bob", "Cat", bots=["normal"])
    rig.spectator("Dan", ann.game_id)
    rig.player("Eve")
    cat.close()
    for own_present_bots_or_missing in (0, 1, 3, 9):
        assert ann.cannot("give_seat", seat=own_present_bots_or_missing, name="Dan") == "not_allowed"
    for no_spectator in ("Ann", "Bob", "Eve", ""):
        assert ann.cannot("give_seat", seat=2, name=no_spectator) == "not_allowed"
    assert bob.cannot("give_seat", seat=2, name="Dan") == "not_host"


def test_a_latecomer_takes_a_living_bots_seat_once(rig):
    (ann,) = rig.game("Ann", bots=["normal", "quitter", "normal"])
    ann.plan({}, ready=True)
    dan = rig.player("Dan")
    dan.game_id = ann.game_id
    assert (dan.listed["bot_seats"], ann.listed["bot_seats"]) == ([1, 3], [])
    dan.do("take_over", seat=1)
    assert ann.announced == [("took_over", "Dan")]
    ann.plan({}, ready=True)
    dan.plan({"step": 10, "resign": True}, ready=True)
    assert dan.view["view"]["total"] == 1 + 10
    assert (dan.listed["bot_seats"], dan.cannot("take_over", seat=3)) == ([], "not_allowed")


def test_a_saved_game_lists_its_living_bots_before_anyone_opens_it(rig):
    (ann,) = rig.game("Ann", bots=["quitter", "normal"])
    ann.plan({}, ready=True)
    rig.restart()
    assert rig.player("Dan").listed["bot_seats"] == [2]


@pytest.fixture
def imported(rig):
    """The id of a copy of a game at turn 2, whose seats wait for the codes AB-12 and CD-34."""
    ann, bob = rig.game("Ann", "Bob")
    ann.plan({"step": 1}, ready=True)
    bob.plan({"step": 2}, ready=True)
    store = GameStore(rig.database)
    record = replace(store.games()[ann.game_id], password_hash="not asked for")
    for seat, code in enumerate(["AB-12", "CD-34"]):
        record = record.with_seat(seat, controller=Unclaimed(claim_hash(code)))
    game_id = store.add_game(record)
    store.add_turn(game_id, record, store.turn(ann.game_id, 2))
    rig.operate(rig.server.hall.adopt(game_id))
    return game_id


def test_a_code_claims_its_seat_of_an_imported_game_once(rig, imported):
    dan, eve = rig.player("Dan"), rig.player("Eve")
    dan.game_id = eve.game_id = imported
    assert (dan.listed["unclaimed"], dan.cannot("claim_seat", code="XY-99")) == (2, "bad_claim")
    assert dan.do("claim_seat", code=" cd 34")["seat"] == 1
    assert (dan.view["view"]["total"], dan.lobby["pause"], dan.lobby["host"]) == (2, "saved", 1)
    assert dan.column("controller") == ["unclaimed", "player"]
    assert eve.cannot("claim_seat", code="CD-34") == "bad_claim"
    assert dan.cannot("claim_seat", code="AB-12") == "not_allowed"


def test_a_seat_that_nobody_claims_gets_a_caretaker_and_can_still_be_claimed(rig, imported):
    dan, eve = rig.player("Dan"), rig.player("Eve")
    dan.game_id = eve.game_id = imported
    dan.do("claim_seat", code="CD-34")
    dan.do("resume")
    for _ in range(4):
        dan.plan({}, ready=True)
    eve.do("claim_seat", code="AB-12")
    assert eve.view["view"]["total"] == 4 + CARETAKERS_STEP
    assert eve.wait_for("handback")["first_turn"] == 5


def test_a_spectator_who_drops_while_being_given_a_seat_does_not_count_as_here(rig):
    ann, _ = play_without_bob(rig, 0)
    dan = rig.spectator("Dan", ann.game_id)
    rig.disk.hold()
    ann.send("give_seat", game_id=ann.game_id, seat=1, name="Dan")
    dan.close()
    rig.disk.release()
    assert (ann.lobby["seats"][1]["name"], ann.lobby["seats"][1]["connected"]) == ("Dan", False)


def test_a_host_who_has_not_joined_cannot_give_away_the_hosts_seat(rig):
    ann, _ = rig.game("Ann", "Bob")
    rig.spectator("Dan", ann.game_id)
    refusal = rig.player("Ann", "login").refusal("give_seat", game_id=ann.game_id, seat=0, name="Dan")
    assert refusal["code"] == "not_allowed"
