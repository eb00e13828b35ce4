import pytest

from shared.protocol.errors import Refusal


def test_the_operator_sees_every_games_state_and_hears_of_changes(rig):
    hall, states = rig.server.hall, []
    hall.on_listing_changed(lambda: states.append(hall.listing()[0].state))
    ann, bob = rig.game("Ann", "Bob")
    rig.spectator("Dan", ann.game_id)
    bob.close()
    (listed,) = hall.listing()
    assert (listed.pause, listed.connected, listed.spectators) == ("dropped", [0], ["Dan"])
    assert states == ["lobby", "lobby", "running", "paused"]


def test_the_operator_pauses_and_resumes_a_game_that_has_begun(rig):
    (ann,) = rig.lobby("Ann")
    with pytest.raises(Refusal, match="has not begun"):
        rig.operate(rig.server.hall.pause(ann.game_id))
    ann.do("start")
    rig.operate(rig.server.hall.pause(ann.game_id))
    assert ann.lobby["pause"] == "host"
    rig.operate(rig.server.hall.resume(ann.game_id))
    assert (ann.lobby["pause"], ann.announced) == (None, [("paused", ""), ("resumed", "")])


def test_the_host_deletes_a_game_that_no_other_player_is_in(rig):
    ann, bob = rig.game("Ann", "Bob")
    ann.do("say", text="hello")
    rig.wait(10)
    assert (ann.listed["may_delete"], ann.cannot("delete_game")) == (False, "not_allowed")
    bob.do("leave")
    assert (ann.listed["may_delete"], bob.listed["may_delete"]) == (True, False)
    assert bob.cannot("delete_game") == "not_host"
    ann.do("delete_game")
    assert (bob.heard("games")[-1]["games"], rig.clock.getDelayedCalls()) == ([], [])
    with rig.database.transaction() as sql:
        for table in ("games", "turns", "chat_lines", "countdowns"):
            assert sql.execute(f"SELECT * FROM {table}").fetchall() == []


def test_a_game_deleted_as_its_turn_closes_is_not_resolved(rig):
    (ann,) = rig.game("Ann")
    rig.disk.hold()
    asked = ann.send("delete_game", game_id=ann.game_id)
    rig.wait(62)
    rig.disk.release()
    assert ann.wait_for(id=asked)["type"] == "ok"
    assert (ann.view["turn"], rig.clock.getDelayedCalls()) == (1, [])
