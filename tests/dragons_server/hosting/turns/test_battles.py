"""Battles by hand, as New World has them. Ann attacks Bob, and Cy is in no battle."""

import msgspec
import pytest

from dragons_server.operating import orders
from dragons_server.operating.desk import Desk
from shared.games.newworld.battle.tactics import chosen
from shared.protocol.limits import BATTLE_ABSENCE_SECONDS
from tests.dragons_server.games.newworld.battle.front import position
from tests.dragons_server.games.newworld.battle.front_rig import FrontRig

HALT, RETREAT = {"kind": "halt"}, {"kind": "retreat"}


@pytest.fixture
def rig(tmp_path):
    made = FrontRig(tmp_path / "games.sqlite3")
    yield made
    made.database.close()


def closed(rig, names=("Ann", "Bob", "Cy"), **setup):
    players = rig.begun(*names, **setup)
    for player in players:
        player.plan({"by_hand": True}, ready=True)
    return players


def own(client):
    return client.heard("battle")[-1]["own"]


def fight(client, move, **fields):
    now = {"turn": 1, "battle": own(client)["battle"], "step": own(client)["step"]}
    return client.ask("fight", game_id=client.game_id, move=move, **now | fields)


def play(players, moves):
    for _ in range(moves):
        mover = players[own(players[0])["mover"]]
        move = chosen(position(msgspec.json.encode(own(mover)["view"])))
        assert fight(mover, msgspec.to_builtins(move))["type"] == "ok"


def records(client):
    return [each["record"] for each in client.view["log"][-1]["events"] if each["kind"] == "battle_fought"]


def test_two_players_fight_to_the_end_and_the_log_has_what_they_saw(rig):
    ann, bob, cy = closed(rig)
    while own(ann)["mover"] is not None:
        assert cy.view["turn"] == 1
        play((ann, bob), 1)
    assert cy.view["turn"] == 2
    assert own(ann)["view"] == own(bob)["view"]
    assert [each["deeds"] for each in records(bob)] == [own(bob)["view"]["deeds"]]


def test_with_the_clock_switched_off_nobody_is_waited_for(rig):
    ann, _, _ = closed(rig, battle_seconds=0)
    assert (ann.view["turn"], ann.heard("battle"), len(records(ann))) == (2, [], 1)


def test_the_computer_answers_for_a_bot_at_once(rig):
    (ann,) = closed(rig, ("Ann",), bots=["idle"])
    fight(ann, HALT)
    assert (own(ann)["mover"], own(ann)["hands"]) == (0, [0])
    assert position(msgspec.json.encode(own(ann)["view"])).round == 2


def test_outsiders_hear_only_how_long_they_may_wait(rig):
    ann, bob, cy = rig.begun("Ann", "Bob", "Cy", battles=2)
    sue = rig.spectator("Sue", ann.game_id)
    for player in (ann, bob, cy):
        player.plan({"by_hand": True}, ready=True)
    before = [each.transport.value() for each in (cy, sue)]
    play((ann, bob), 9)
    fight(ann, None), fight(bob, None)
    play((ann, bob), 3)
    rig.wait(7)
    assert [each.transport.value() for each in (cy, sue)] == before
    told = {"type": "battle", "game_id": ann.game_id, "turn": 1, "seconds_left": 60, "own": None}
    assert cy.heard("battle") == sue.heard("battle") == [told]
    assert rig.returning("Cy", ann.game_id).heard("battle") == [told | {"seconds_left": 53}]


def test_only_the_movers_clock_runs_and_at_zero_the_computer_takes_over(rig):
    ann, bob, _ = closed(rig)
    rig.wait(12)
    fight(ann, HALT)
    assert (own(ann)["clock"], own(bob)["clock"]) == (18, 30)
    rig.wait(29)
    assert own(ann)["mover"] == 1
    rig.wait(1)
    assert (own(bob)["mover"], own(bob)["hands"], own(ann)["clock"]) == (0, [0], 18)
    assert fight(bob, HALT)["code"] == "stale_move"


@pytest.mark.parametrize("battles", [1, 5])
def test_the_whole_wait_is_two_clocks_however_many_battles_there_are(rig, battles):
    ann, _, cy = closed(rig, battles=battles)
    rig.wait(59)
    assert cy.view["turn"] == 1
    rig.wait(1)
    assert (cy.view["turn"], len(records(ann))) == (2, battles)


def test_a_third_fighter_does_not_lengthen_the_wait(rig):
    ann, bob, cy = closed(rig, battles=2, enemies=(1, 2))
    rig.wait(60)
    assert all(own(each) for each in (ann, bob, cy))
    assert (cy.view["turn"], len(records(ann))) == (2, 2)


def test_letting_the_computer_finish_is_for_one_battle_and_needs_no_turn_to_move(rig):
    ann, bob, _ = closed(rig, battles=2)
    first = own(ann)["battle"]
    assert fight(bob, None, step=99)["type"] == "ok"
    assert own(ann)["hands"] == [0]
    fight(ann, None)
    assert own(ann)["hands"] == [0, 1]
    assert fight(ann, HALT, battle=first)["code"] == "stale_move"


def test_one_who_is_away_as_the_turn_closes_is_not_waited_for(rig):
    ann, bob, cy = rig.begun("Ann", "Bob", "Cy")
    bob.plan({"by_hand": True}, ready=True)
    bob.close()
    ann.plan({}, ready=True), cy.plan({}, ready=True)
    assert (ann.view["turn"], ann.heard("battle")) == (2, [])


@pytest.mark.parametrize("returns", [False, True])
def test_one_who_drops_in_a_battle_is_waited_for_briefly(rig, returns):
    ann, bob, _ = closed(rig)
    fight(ann, HALT)
    bob.close()
    rig.wait(BATTLE_ABSENCE_SECONDS - 1)
    if returns:
        assert own(rig.returning("Bob", ann.game_id))["clock"] == 21
    rig.wait(1)
    assert own(ann)["hands"] == ([0, 1] if returns else [0])


def test_a_player_who_is_given_the_seat_fights_on(rig):
    ann, bob, _ = closed(rig)
    sue = rig.spectator("Sue", ann.game_id)
    fight(ann, HALT)
    bob.close()
    ann.do("give_seat", seat=1, name="Sue")
    assert fight(sue, RETREAT)["type"] == "ok"
    assert records(ann)[0]["winner"] == 0


def test_a_pause_stops_the_clocks_and_the_moves(rig):
    ann, _, cy = closed(rig)
    rig.wait(4)
    ann.do("pause")
    rig.wait(100)
    assert fight(ann, HALT)["code"] == "wrong_state"
    ann.do("resume")
    assert (own(ann)["clock"], cy.lobby["seconds_left"]) == (26, 56)
    assert fight(ann, HALT)["type"] == "ok"


def test_a_refused_move_changes_nothing(rig):
    ann, bob, cy = closed(rig)
    before = own(ann)
    assert fight(bob, HALT)["code"] == "stale_move"
    for fields in ({"step": 1}, {"turn": 2}, {"battle": 7}):
        assert fight(ann, HALT, **fields)["code"] == "stale_move"
    for move in ({"kind": "move", "fighter": 0, "to": [1, 3]}, {"kind": "win"}, {"kind": "strike"}, 7, []):
        assert fight(ann, move)["code"] == "bad_move"
    assert cy.cannot("fight", turn=1, battle=before["battle"], move=None) == "stale_move"
    assert ann.plan({"by_hand": False})["code"] == "turn_over"
    assert own(rig.returning("Ann", ann.game_id)) == before


def test_a_move_that_is_not_stored_shows_no_roll(rig):
    ann, bob, _ = closed(rig)
    before = own(ann)
    rig.disk.failing = True
    assert fight(ann, HALT)["type"] == "error"
    rig.disk.failing = False
    rig.disk.hold()
    asked = ann.send("fight", game_id=ann.game_id, turn=1, battle=before["battle"], move=HALT)
    assert (own(ann), own(bob)["step"]) == (before, 0)
    rig.disk.release()
    assert (ann.wait_for(id=asked)["type"], own(bob)["step"]) == ("ok", 1)


def test_a_restart_loses_no_move_and_the_turn_stays_closed(rig):
    ann, bob = closed(rig, ("Ann", "Bob"), bots=["hard"], battles=2)
    fight(ann, RETREAT)
    rig.wait(3)
    play((ann, bob), 12)
    before = own(ann)
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    rig.wait(100)
    bob = rig.returning("Bob", ann.game_id)
    assert own(ann) == before
    assert bob.plan({})["code"] == "turn_over"
    fight(ann, None), fight(bob, None)
    assert records(ann)[1]["deeds"][:12] == before["view"]["deeds"]


def test_a_turn_that_fails_after_its_battle_is_tried_again_and_not_planned_again(rig):
    ann, _, _ = closed(rig)
    rig.turns.failing = True
    fight(ann, RETREAT)
    assert (ann.lobby["pause"], ann.plan({})["code"]) == ("error", "turn_over")
    rig.turns.failing = False
    ann.do("start")
    assert (ann.view["turn"], len(records(ann)[0]["deeds"])) == (2, 1)


def test_an_exported_game_resumes_its_battle(rig):
    ann, bob, _ = closed(rig)
    play((ann, bob), 12)
    desk = Desk(rig.server, rig.database, stop=None)
    contents = rig.operate(desk.obey(orders.Export(ann.game_id)))
    copy, heir = rig.operate(desk.obey(orders.Import(contents))), rig.player("Heir")
    heir.ok("claim_seat", game_id=copy.game_id, code=copy.claims[0].code)
    assert own(heir) == own(ann)


def test_damaged_battles_open_the_turn_again_and_the_players_are_told(rig):
    ann, _, _ = closed(rig)
    with rig.database.transaction() as sql:
        sql.execute("UPDATE closed_turns SET record = x'00'")
    rig.restart()
    ann = rig.returning("Ann", ann.game_id)
    assert ("fell_back", "Ann") in ann.announced
    assert (ann.heard("battle"), ann.plan({}, ready=False)["type"]) == ([], "ok")
