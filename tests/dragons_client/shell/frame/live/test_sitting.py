import msgspec
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dragons_client.games.interface import LiveTable
from dragons_client.shell.chat.conversation import Conversation
from dragons_client.shell.frame.live.sitting import LiveSitting
from dragons_client.theme.style import apply_theme
from shared.protocol.codes import Pause
from shared.protocol.messages import ChatLine, GameState, Handback, LiveState, TurnLog
from shared.protocol.requests import Audience, PauseGame, ResumeGame
from tests.dragons_client.net.fakes import FakeAsk
from tests.dragons_client.shell.frame.rig import lobby, seat

PAUSED = {"state": GameState.PAUSED, "pause": Pause.HOST}


class ToyTable(LiveTable):
    covered = False

    def panel(self):
        return QWidget()

    def show_seats(self, seats, may_take_over):
        pass

    def show_state(self, message):
        self.shown = message

    def show_running(self, running):
        self.running = running

    def is_covered(self):
        return self.covered


class Rig:
    def __init__(self, qtbot, *names):
        apply_theme(QApplication.instance())
        self.table, self.ask, self.fates = ToyTable(), FakeAsk(), []
        self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.conversation = Conversation("Ann")
        self._seats = [seat(name) for name in names]
        self.sitting = LiveSitting(self.table, self.lobby(), self.conversation, self.ask)
        self.frame, self.hear = self.sitting.frame, self.sitting.hear
        self.window = QWidget()
        qtbot.addWidget(self.window)
        self.frame.setParent(self.window)
        self.frame.resize(1366, 768)
        self.window.show()
        self.state(1)

    def lobby(self, **changes):
        return lobby(seats=self._seats, options={}, seconds_left=None, **changes)

    def state(self, tick, **more):
        raw = {"view": msgspec.Raw(b"{}"), "events": msgspec.Raw(b"[]")}
        self.hear(LiveState(game_id=7, turn=tick, seat=0, tick_seconds=2, **raw, **more))

    def command(self):
        self.table.commanded.emit({"do": "hop"}, lambda why: self.fates.append((why, self.table.shown.turn)))

    def find(self, name):
        return next((each for each in self.window.findChildren(QWidget, name) if each.isVisible()), None)


@pytest.fixture
def rig(qtbot):
    return Rig(qtbot, "Ann", "Bo", "")


def test_a_command_is_done_only_once_its_result_is_on_show(rig):
    rig.command()
    assert msgspec.json.decode(rig.ask.sent[0].command) == {"do": "hop"}
    rig.state(2)
    rig.ask.accept()
    assert rig.fates == []
    rig.state(3)
    rig.state(4)
    assert rig.fates == [(None, 3)]


def test_a_refusal_goes_to_the_table_and_raises_no_banner(rig):
    rig.command()
    rig.ask.refuse("refused", "Too far.")
    assert rig.fates == [("Too far.", 1)]
    assert rig.frame.banner.isHidden()


def test_without_a_connection_commands_fail_at_once_and_are_never_sent_later(rig):
    rig.command()
    rig.sitting.interrupt()
    rig.command()
    assert rig.fates == [("The connection is lost.", 1)] * 2
    rig.hear(rig.lobby())
    assert not rig.table.running
    rig.state(9)
    assert (len(rig.ask.sent), rig.table.running) == (1, True)


def test_after_a_pause_the_table_runs_only_when_the_count_in_is_over(rig):
    rig.hear(rig.lobby(**PAUSED))
    assert rig.find("pause_banner")
    assert not rig.table.running
    rig.hear(rig.lobby())
    assert not rig.table.running
    rig.state(1, starts_in=2.6)
    assert (rig.find("count_in").figure, rig.table.running) == (3, False)
    assert not rig.find("count_in").geometry().contains(rig.table.geometry().center())
    rig.state(1)
    assert (rig.find("count_in"), rig.table.running) == (None, True)


def test_the_frames_own_lines_bear_the_game_time_and_a_handback_covers_nothing(rig):
    rig.state(63)
    rig.hear(Handback(game_id=7, first_turn=20, last_turn=62))
    assert [(line.when, "caretaker" in line.text) for line in rig.frame.log.lines] == [("2:04", True)]
    assert rig.frame.childAt(rig.table.geometry().center()) is rig.table


def test_nobody_is_said_to_be_planning_and_the_host_is_offered_no_countdown(rig):
    assert rig.frame.shields.accessibleDescription().splitlines()[:2] == ["Ann: playing", "Bo: playing"]
    rig.find("host_controls").click()
    assert rig.find("pause")
    assert not rig.find("countdown_seconds")


def test_fresh_talk_is_logged_in_a_slow_game_whose_stored_frames_outnumber_its_ticks(rig):
    rig.hear(rig.lobby(turn=100))
    rig.state(50)
    said = {"name": "Bo", "seat": 1, "to": Audience.ALL, "to_seat": None}
    rig.conversation.hear([ChatLine(number=turn, turn=turn, text=str(turn), **said) for turn in (9, 50)])
    assert [line.text for line in rig.frame.log.lines] == ["Bo: 50"]


def test_a_player_is_asked_before_leaving(rig, qtbot):
    with qtbot.assertNotEmitted(rig.frame.leave_wanted):
        rig.table.leave_wanted.emit()
    with qtbot.waitSignal(rig.frame.leave_wanted):
        rig.find("leave_game").click()


def test_talk_opens_the_chat_beside_the_table_for_one_line(rig, qtbot):
    rig.table.talk_wanted.emit()
    field = rig.find("chat_field")
    assert rig.window.focusWidget() is field
    assert not rig.frame.chat.geometry().intersects(rig.table.geometry())
    qtbot.keyClicks(field, "Truce?")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    rig.ask.accept()
    assert rig.ask.sent[0].text == "Truce?"
    assert rig.frame.chat.isHidden()
    assert rig.window.focusWidget() is rig.table


def test_only_a_game_with_no_other_people_waits_while_its_player_reads(rig, qtbot):
    alone = Rig(qtbot, "Ann", "")
    rig.table.covered = alone.table.covered = True
    qtbot.waitUntil(lambda: alone.ask.sent == [PauseGame(game_id=7)])
    alone.hear(alone.lobby(**PAUSED))
    assert not alone.find("pause_banner")
    alone.table.covered = False
    qtbot.waitUntil(lambda: alone.ask.sent[1:] == [ResumeGame(game_id=7)])
    assert rig.ask.sent == []


def test_for_a_lone_player_the_hourglass_pauses_and_resumes_at_once(qtbot):
    alone = Rig(qtbot, "Ann", "")
    alone.find("host_controls").click()
    alone.hear(alone.lobby(**PAUSED))
    alone.find("host_controls").click()
    assert alone.ask.sent == [PauseGame(game_id=7), ResumeGame(game_id=7)]
    assert not alone.find("host_dialog")


@pytest.mark.parametrize(("other", "of_seats"), [("Bo", True), ("", False)])
def test_the_hourglass_speaks_of_seats_only_in_company(qtbot, other, of_seats):
    rig = Rig(qtbot, "Ann", other)
    tip = rig.find("host_controls").toolTip()
    assert ("F7" in tip, "seats" in tip) == (True, of_seats)


def test_controls_go_quietly_and_only_while_the_game_runs(rig):
    rig.table.steered.emit({"keys": 1})
    rig.hear(rig.lobby(**PAUSED))
    rig.table.steered.emit({"keys": 2})
    assert [(msgspec.json.decode(each.command), each.quiet) for each in rig.ask.sent] == [({"keys": 1}, True)]


@pytest.mark.parametrize(
    ("people", "state", "offered"), [(15, {}, True), (16, {}, False), (15, PAUSED, False)]
)
def test_a_watcher_is_offered_a_place_only_while_there_is_one(rig, people, state, offered):
    shown = []
    rig.table.show_room = shown.append
    seats = [seat(f"Pilot {n}") for n in range(people)] + [seat()] * (16 - people)
    rig.hear(lobby(game="skysiege", seats=seats, your_seat=None, options={"allow_takeover": True}, **state))
    assert shown == [offered]


def test_after_a_reconnection_the_table_is_given_only_the_news_that_it_missed(rig):
    rig.state(5)
    rig.sitting.interrupt()
    rig.state(9, log=tuple(TurnLog(tick, msgspec.Raw(b"[]")) for tick in (2, 5, 6, 9)))
    assert [past.turn for past in rig.table.shown.log] == [6, 9]
