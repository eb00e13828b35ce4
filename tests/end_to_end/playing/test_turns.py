"""Lobbies and games, in real windows against a real server."""

import os
import signal

import pytest

from tests.end_to_end.player import CONTROL, Key, Player
from tests.end_to_end.server_process import ADDRESS, ServerProcess


def test_two_players_meet_in_a_lobby_and_months_end_by_ready_and_by_countdown(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo") as bo:
        address = ann.host()
        assert ann.fits("start_page")
        ann.register()
        ann.create("Evening", seats=3, bots=["idle"], turn_seconds=5)
        bo.connect(address)
        bo.register()
        bo.join("Evening")
        assert bo.fits("lobby_page")
        assert bo.find("option_turn_seconds").value() == 5
        assert not bo.find("option_turn_seconds").isEnabled()
        assert not bo.sees("start_game")
        ann.start()
        bo.wait_for_month(2)
        assert [seat.name or seat.bot for seat in bo.lobby.seats] == ["Ann", "Bo", "idle"]
        for player in (ann, bo):
            player.leave()
        bo.create("Untimed", seats=2, turn_seconds=0)
        ann.join("Untimed")
        bo.start()
        ann.wait_for_month(1)
        ann.press(Key.Key_Return, CONTROL)
        bo.wait(lambda: "Ann: ready" in bo.find("shields").accessibleDescription(), "Ann's mark")
        assert bo.month == 1
        bo.ready()
        ann.wait_for_month(2)
        assert not ann.find("ready").isChecked()


def test_solo_needs_no_account_and_keeps_an_edit_made_just_before_closing(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.open_first_solo_game()
        ann.set_up(seats=3, bots=["random"], month_limit=30)
        ann.start()
        name = ann.lobby.name
        ann.end_month()
        gold = ann.raise_research_gold()
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("play_solo")
        ann.join(name)
        assert (ann.month, ann.table.plan.research.gold) == (2, gold)
        assert [seat.bot for seat in ann.lobby.seats] == [None, "normal", "random"]


def test_the_solo_flag_goes_straight_to_a_frame_whose_tabs_have_keys(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann", solo="talisman") as ann:
        ann.wait_for_month(1)
        assert [seat.bot for seat in ann.lobby.seats] == [None] + ["normal"] * 5
        for number, tab in enumerate(ann.table.tabs(), 1):
            ann.press(Key[f"Key_F{number}"])
            lit = [each.key for each in ann.table.tabs() if ann.find(f"tab_{each.key}").isChecked()]
            assert lit == [tab.key]
            assert ann.fits("frame")


def test_a_refused_option_is_named_and_stays_to_be_mended_and_holds_up_the_start(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.open_first_solo_game()
        ann.fill("option_map_code", "?")
        ann.click("start_game")
        assert "map code" in ann.find("lobby_problem").headline.text()
        ann.set_option("month_limit", 9)
        ann.click("start_game")
        assert ann.find("option_map_code").text() == "?"
        assert ann.window.focusWidget() is ann.find("option_map_code")
        assert ann.month == 0
        ann.fill("option_map_code", "")
        ann.start()


def test_a_game_ends_on_its_last_card_and_can_be_left(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.open_first_solo_game()
        ann.set_up(seats=2, month_limit=1)
        ann.start()
        ann.end_month()
        assert ann.table.ending.isVisible()
        assert not ann.find("ready").isEnabled()
        ann.leave()
        ann.wait_for_text("Finished")


def test_a_lost_connection_is_named_and_mends_itself_keeping_the_seat_and_the_edits(qtbot, tmp_path):
    with ServerProcess(tmp_path / "server") as server, Player(qtbot, tmp_path, "Ann") as ann:
        ann.connect(f"{ADDRESS}:{server.port}")
        ann.register()
        ann.create("Evening", seats=2, turn_seconds=0)
        ann.start()
        gold, log = ann.raise_research_gold(), ann.log()
        server.kill()
        ann.wait_for_text("The connection is lost")
        server.start()
        ann.wait(lambda: not ann.is_offline, "the server")
        assert ann.log() == log
        ann.end_month()
        assert ann.table.plan.research.gold == gold


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_solo_server_that_died_is_started_again(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann", solo="talisman") as ann:
        ann.wait_for_month(1)
        child = ann.window.entrance.own.solo
        assert child.is_running
        os.kill(child.process_id, signal.SIGKILL)
        ann.find("outage")
        ann.wait(lambda: not ann.is_offline, "the server")
        ann.end_month()
        assert ann.month == 2
