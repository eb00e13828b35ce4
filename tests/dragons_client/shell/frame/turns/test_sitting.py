import msgspec
import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.interface import LogLine, Span, Tone
from dragons_client.net.uploads import DELAY_SECONDS
from dragons_client.shell.frame.turns.sitting import TurnSitting
from dragons_client.theme import palette
from dragons_client.theme.widgets import Dialog
from shared.games.rejections import Dropped
from shared.protocol.codes import Pause
from shared.protocol.messages import (
    Announcement,
    GameState,
    Handback,
    LastCall,
    Notice,
    Revealed,
)
from shared.protocol.requests import Start
from tests.dragons_client.net.fakes import turn_view
from tests.dragons_client.shell.frame.rig import ToyTable, lobby, log_of, seat, shown_rig


@pytest.fixture
def rig(qtbot):
    return shown_rig(qtbot)


def test_a_step_is_sent_at_once_and_only_this_turns_findings_reach_the_table(rig):
    rig.table.plan_edited.emit({"steps": [1]})
    assert rig.ask.plans() == []
    rig.table.stepped.emit()
    assert rig.ask.plans() == [(1, {"steps": [1]})]
    for turn in (1, 2):
        rig.hear(Revealed(game_id=7, turn=turn, findings=msgspec.Raw(b"{}")))
    assert rig.table.revealed.turn == 1


def test_at_zero_held_edits_go_as_final_and_the_table_is_frozen_until_the_next_turn(rig):
    rig.table.held = {"tax": 9}
    rig.hear(LastCall(game_id=7, turn=1))
    assert (rig.ask.plans(), rig.ask.sent[0].final) == ([(1, {"tax": 9})], True)
    assert rig.frame.childAt(rig.table.geometry().center()) is rig.frame.freeze
    rig.hear(turn_view(2))
    assert rig.frame.childAt(rig.table.geometry().center()) is rig.table


def test_a_late_edit_is_shown_and_does_not_slip_into_the_next_turn(rig):
    rig.table.plan_edited.emit({"tax": 9})
    rig.hear(turn_view(2))
    rig.clock.advance(DELAY_SECONDS)
    rig.frame.ready.click()
    assert rig.ask.plans() == [(2, {"tax": 0})]
    assert "too late" in rig.frame.banner.headline.text()
    assert rig.frame.banner.isVisible()
    assert [when for when, text in rig.log() if "too late" in text] == ["1"]


def test_a_known_refusal_is_worded_by_the_client(rig):
    rig.frame.pause_wanted.emit()
    rig.ask.refuse("not_host")
    assert rig.log() == [("1", "That did not work. Only the game's host can do that.")]


def test_a_dropped_order_is_named_in_the_log(rig):
    rig.frame.ready.click()
    rig.ask.accept(dropped=[Dropped("cities.1.tax", "The tax is too high.", "Fenwick")])
    assert rig.log() == [("1", "An order for Fenwick was dropped. The tax is too high.")]


def test_unconfirmed_edits_survive_a_reconnection_in_the_same_turn(rig):
    rig.table.plan_edited.emit({"tax": 9})
    rig.sitting.interrupt()
    rig.hear(turn_view(1, log=log_of(1)))
    rig.clock.advance(DELAY_SECONDS)
    assert msgspec.json.decode(rig.table.shown.plan) == {"tax": 9}
    assert rig.ask.plans() == [(1, {"tax": 9})]


def test_a_reconnection_in_a_later_turn_reports_the_edits_and_tells_only_new_events(rig):
    rig.table.plan_edited.emit({"tax": 9})
    rig.sitting.interrupt()
    rig.hear(turn_view(3, log=log_of(1, 2, 3)))
    rig.clock.advance(DELAY_SECONDS)
    assert rig.ask.sent == []
    assert "may not have arrived" in rig.log()[0][1]
    assert [entry.turn for entry in rig.table.shown.log] == [2, 3]


def test_an_error_on_the_server_thaws_the_table_and_offers_another_try(rig):
    rig.hear(LastCall(game_id=7, turn=1))
    rig.hear(lobby(state=GameState.PAUSED, pause=Pause.ERROR))
    rig.hear(Notice(game_id=7, code="paused_by_error", message="The disk is full."))
    assert rig.frame.freeze.isHidden()
    assert rig.frame.banner.detail.text() == "The disk is full."
    rig.frame.banner.button.click()
    assert rig.ask.sent[-1] == Start(game_id=7)


@pytest.mark.parametrize(
    ("left", "reading"),
    [(5, "0 seconds"), (47, "42 seconds"), (130, "2:05 minutes"), (7 * 86400, "6 days")],
)
def test_the_countdown_runs_on_from_the_seconds_that_the_server_gave(rig, left, reading):
    rig.hear(lobby(seconds_left=left))
    rig.clock.advance(5.5)
    assert " ".join(rig.frame.countdown.reading()) == reading


def test_a_dialog_darkens_the_table_but_not_the_countdown(rig):
    rig.window.resize(1366, 768)
    rig.hear(lobby(seconds_left=40))

    def look(widget):
        middle = widget.mapTo(rig.window, widget.rect().center())
        return rig.window.grab(QRect(middle, middle).adjusted(-15, -15, 15, 15)).toImage()

    countdown, shields = look(rig.frame.countdown), look(rig.frame.shields)
    Dialog(rig.frame, "Menu").open()
    assert look(rig.frame.countdown) == countdown
    assert look(rig.frame.shields) != shields


def test_in_a_crowd_the_shields_of_those_still_planning_come_first(rig):
    rig.hear(lobby(seats=[seat("Ann", ready=True), *[seat(ready=True)] * 30, seat("Bo")]))
    assert [each.name for each in rig.frame.shields.shown()][:2] == ["Bo", "Ann"]


def test_a_click_follows_a_line_of_the_log_and_the_newest_is_on_top(rig, qtbot):
    followed = []
    for name in ("old", "new"):
        rig.table.logged.emit([LogLine("star", "1", (Span(name),), lambda name=name: followed.append(name))])
    view = rig.frame.findChild(QWidget, "log")
    top = view.model().index(0)
    qtbot.waitUntil(lambda: view.visualRect(top).isValid())
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(top).center())
    assert followed == ["new"]


def test_a_long_line_is_wrapped_and_keeps_its_tones(rig, qtbot):
    long = LogLine("star", "1", (Span("word " * 15), Span("███", Tone.MAGIC)))
    rig.table.logged.emit([long, LogLine("star", "1", (Span("word"),))])
    view = rig.frame.findChild(QWidget, "log")
    qtbot.waitUntil(lambda: view.visualRect(view.model().index(1)).isValid())
    heights = [view.visualRect(view.model().index(row)).height() for row in (0, 1)]
    assert heights[0] == 2 * heights[1]
    image = view.grab().toImage()
    colours = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    assert palette.TALISMAN.rgb() in colours


def test_a_player_who_is_out_sends_no_plan_at_zero_and_is_not_frozen(rig):
    rig.hear(lobby(seats=[msgspec.structs.replace(seat("Ann"), out=True)]))
    rig.hear(LastCall(game_id=7, turn=1))
    assert rig.ask.sent == []
    assert rig.frame.freeze.isHidden()


def test_the_freeze_leaves_the_keys_and_the_mouse_to_an_open_chat(rig):
    rig.frame.findChild(QWidget, "chat").click()
    rig.hear(LastCall(game_id=7, turn=1))
    assert rig.frame.freeze.isVisible()
    assert rig.window.focusWidget() is rig.frame.chat.panel.field
    assert rig.frame.chat.isAncestorOf(rig.frame.childAt(rig.frame.chat.geometry().center()))


@pytest.mark.parametrize(("code", "text"), [("returned", "{time} is back."), ("eclipse", "It is dark.")])
def test_a_known_announcement_is_worded_here_and_any_other_by_the_server(rig, code, text):
    rig.hear(Announcement(game_id=7, code=code, seat=None, name="{time}", message="It is dark."))
    assert rig.log() == [("1", text)]


def test_the_summary_after_a_caretaker_holds_what_came_of_its_turns_only(rig):
    def tell(message):
        for told in message.log:
            rig.table.logged.emit([LogLine("star", "", (Span(f"after {told.turn - 1}"),))])

    rig.table.show_turn = tell
    rig.hear(turn_view(5, log=log_of(1, 2, 3, 4, 5)))
    rig.hear(Handback(game_id=7, first_turn=3, last_turn=4))
    lines = rig.window.findChild(QWidget, "handback_lines").model().lines
    assert [line.text for line in lines] == ["after 4", "after 3"]


def test_a_spectator_sends_no_plan_whatever_the_table_does(rig):
    table = ToyTable()
    sitting = TurnSitting(table, lobby(your_seat=None), rig.conversation, rig.ask, rig.clock)
    sitting.frame.setParent(rig.window)
    sitting.hear(turn_view(1, seat=None))
    table.plan_edited.emit({"tax": 9})
    sitting.frame.ready.click()
    sitting.hear(LastCall(game_id=7, turn=1))
    sitting.save()
    rig.clock.advance(DELAY_SECONDS)
    assert rig.ask.sent == []


def test_in_a_crowd_the_shield_of_a_dropped_player_is_not_left_out(rig):
    away = msgspec.structs.replace(seat("Bo"), connected=False)
    rig.hear(lobby(seats=[*[seat("Ann")] * 7, away]))
    assert away in rig.frame.shields.shown()


def test_a_click_on_ready_leaves_the_keys_with_the_table(rig, qtbot):
    rig.table.setFocus()
    qtbot.mouseClick(rig.frame.ready, Qt.MouseButton.LeftButton)
    assert rig.window.focusWidget() is rig.table
