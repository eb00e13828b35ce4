"""A real window loses its server, in every way, and comes back by itself."""

import sys
import time

import pytest
from PySide6.QtCore import QPoint, QRect

from tests.end_to_end.connecting.relay import Relay
from tests.end_to_end.player import Player
from tests.end_to_end.wire_client import PASSWORD


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay


@pytest.fixture
def ann(qtbot, tmp_path, relay):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.connect(relay.address)
        ann.register(PASSWORD)
        yield ann


def begin(player, **options):
    player.create("Evening", seats=2, **options)
    player.start()


def drop(player, relay):
    relay.cut()
    player.find("outage")


def come_back(player, relay):
    relay.mend()
    player.wait(lambda: not player.is_offline, "the server")


def place_of(player, name):
    widget = player.find(name)
    return QRect(widget.mapTo(player.window, QPoint()), widget.size())


def test_a_silent_network_is_noticed_and_edits_made_meanwhile_arrive(ann, relay):
    begin(ann, turn_seconds=600)
    focus = ann.window.focusWidget()
    drop(ann, relay)
    assert ann.window.focusWidget() is focus
    assert not place_of(ann, "outage").intersects(place_of(ann, "countdown"))
    assert ann.frame.countdown.seconds_left > 0
    gold = ann.raise_research_gold()
    ann.ready()
    come_back(ann, relay)
    ann.wait_for_month(2)
    assert ann.table.plan.research.gold == gold


def test_in_a_live_game_the_notice_leaves_the_table_and_its_hint_clear(ann, server):
    ann.create("Evening", game="throne")
    ann.click("start_game")
    ann.find("throne_margin")
    server.kill()
    assert not place_of(ann, "outage").intersects(place_of(ann, "throne"))


def test_leaving_with_unsent_edits_asks_first(ann, relay):
    begin(ann, turn_seconds=0)
    drop(ann, relay)
    ann.raise_research_gold()
    assert not ann.window.close()
    ann.click("stay")
    ann.click("menu")
    ann.click("leave_game")
    ann.click("leave_unsent")
    ann.find("play_solo")
    assert not ann.is_offline


def test_edits_for_a_month_that_ended_meanwhile_are_refused_visibly(ann, relay, server):
    begin(ann, turn_seconds=0)
    drop(ann, relay)
    gold = ann.raise_research_gold()
    elsewhere = server.player("Ann", "login")
    elsewhere.ok("join", game_id=ann.lobby.game_id)
    if elsewhere.wait_for("lobby")["state"] == "paused":
        elsewhere.ok("resume", game_id=ann.lobby.game_id)
    elsewhere.ok("plan", game_id=ann.lobby.game_id, turn=1, plan={}, ready=True)
    elsewhere.wait_for("view", turn=2)
    come_back(ann, relay)
    ann.wait_for_month(2)
    assert "Your last change" in ann.find("frame_banner").headline.text()
    assert ann.table.plan.research.gold != gold


def test_a_dropped_player_returns_to_their_lobby(ann, relay):
    ann.create("Evening", seats=2)
    drop(ann, relay)
    come_back(ann, relay)
    ann.set_option("turn_seconds", 45)


def test_a_dropped_spectator_returns_to_watching_a_locked_game(ann, relay, server):
    bo = server.player("Bo")
    game_id = bo.ok("create_game", game="talisman", name="Evening", seats=3, password="key")["game_id"]
    ann.click(f"watch_{game_id}")
    ann.fill("game_password", "key")
    ann.click("confirm_entry")
    ann.find("lobby_page")
    drop(ann, relay)
    bo.ok("set_options", game_id=game_id, seats=4)
    come_back(ann, relay)
    ann.wait(lambda: len(ann.lobby.seats) == 4, "news of the lobby")
    assert (ann.lobby.your_seat, ann.lobby.spectators) == (None, ["Ann"])


def test_a_window_replaced_by_a_newer_login_says_so_and_waits_to_be_asked(ann, server):
    elsewhere = server.player("Ann", "login")
    ann.wait_for_text("You logged in from another window")
    elsewhere.ok("ping")
    ann.click("reconnect")
    ann.wait(lambda: ann.window.entrance.session.is_open, "the server")
    assert elsewhere.wait_for("farewell")["code"] == "replaced"


def test_a_clean_stop_is_named_and_waited_out(ann, server):
    server.stop()
    ann.wait_for_text("The server has stopped")
    server.start()
    ann.wait(lambda: not ann.is_offline, "the server")


def test_a_token_revoked_during_an_outage_asks_for_a_login_and_the_edits_survive(ann, relay, server):
    begin(ann, turn_seconds=0)
    drop(ann, relay)
    gold = ann.raise_research_gold()
    server.player("Ann", "login").ok("change_password", old_password=PASSWORD, new_password="new words")
    relay.mend()
    ann.wait_for_text("no longer remembers you")
    ann.submit_login("log_in", "new words")
    ann.find("frame")
    ann.wait(lambda: not ann.window.visit.has_unsent_edits, "the upload")
    assert ann.table.plan.research.gold == gold


def test_the_countdown_ignores_a_wall_clock_that_is_an_hour_off_or_jumps(ann, monkeypatch):
    true_time = time.time
    monkeypatch.setattr(time, "time", lambda: true_time() + 3600)
    begin(ann, turn_seconds=600)
    assert 300 < ann.frame.countdown.seconds_left <= 600
    for error in (-3600, 7200):
        monkeypatch.setattr(time, "time", lambda error=error: true_time() + error)
        assert 300 < ann.frame.countdown.seconds_left <= 600


@pytest.mark.skipif(sys.platform not in ("linux", "darwin"), reason="the plain clock counts sleep here")
def test_a_sleep_shows_in_the_countdown_at_once_and_the_server_then_has_the_last_word(ann, monkeypatch):
    begin(ann, turn_seconds=600)
    read = time.clock_gettime
    counts_sleep = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
    monkeypatch.setattr(time, "clock_gettime", lambda clock: read(clock) + 400 * (clock == counts_sleep))
    assert ann.frame.countdown.seconds_left <= 200
    ann.wait(lambda: (ann.frame.countdown.seconds_left or 0) > 300, "the server's countdown")
