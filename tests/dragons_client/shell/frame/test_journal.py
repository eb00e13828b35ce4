import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from dragons_client.games.interface import LogLine, Span, Topic
from dragons_client.theme.style import apply_theme
from tests.dragons_client.net.fakes import turn_view
from tests.dragons_client.shell.frame.rig import Rig

LOSSES, GAINS = Topic(1, "Losses", "skull"), Topic(2, "Gains", "crown")
Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class Desk(Rig):
    def __init__(self, qtbot):
        apply_theme(QApplication.instance())
        super().__init__()
        self.qtbot, self.followed, self.window = qtbot, [], QWidget()
        column = QVBoxLayout(self.window)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self.frame)
        qtbot.addWidget(self.window)
        self.window.resize(1366, 768)
        with qtbot.waitActive(self.window):
            self.window.show()
        self.tell(1, [(LOSSES, "Ash is slain", "")])
        hatched = [(GAINS, f"Egg {n} hatched", "hatched") for n in range(5)]
        self.tell(2, [*hatched, (LOSSES, "<b>Thornby</b> has fallen", "")])

    def tell(self, turn, news):
        self.table.logged.emit([self.line(turn, *each) for each in news])
        self.hear(turn_view(turn))

    def line(self, turn, topic, text, pattern):
        return LogLine("egg", "", (Span(text),), lambda: self.followed.append(text), turn, (topic,), pattern)

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            self.qtbot.keyClick(self.window.focusWidget() or self.window, key, modifier)

    @property
    def rows(self):
        return [line.text for line in self.frame.journal.rows.lines]


@pytest.fixture
def desk(qtbot):
    return Desk(qtbot)


def test_the_report_puts_losses_first_and_folds_repeats_until_asked(desk):
    desk.press(Key.Key_R, modifier=CONTROL)
    assert desk.rows == [
        "Losses",
        "<b>Thornby</b> has fallen",
        "Gains",
        "Egg 0 hatched",
        "Show 4 more like this",
    ]
    desk.press(Key.Key_End, Key.Key_Return)
    assert desk.rows[3:] == [f"Egg {n} hatched" for n in range(5)]
    desk.press(Key.Key_Return)
    assert desk.followed == ["Egg 1 hatched"]
    assert not desk.frame.journal.isVisible()


def test_the_frame_counts_news_out_of_sight_until_the_report_is_read(desk):
    assert not desk.frame.journal.isVisible()
    assert desk.frame.report.unseen == 2
    desk.qtbot.mouseClick(desk.frame.report, Qt.MouseButton.LeftButton)
    assert desk.frame.report.unseen == 0
    assert not desk.frame.journal.geometry().intersects(desk.frame.countdown.geometry())


def test_a_new_turn_leaves_an_older_report_open(desk):
    desk.press(Key.Key_R, modifier=CONTROL)
    desk.press(Key.Key_Left)
    desk.tell(3, [])
    assert desk.rows == ["Losses", "Ash is slain"]
    desk.press(Key.Key_Right, Key.Key_Right)
    assert desk.rows == []


def test_a_search_finds_every_word_in_any_case_and_enter_goes_there(desk):
    desk.press(Key.Key_F, modifier=CONTROL)
    desk.qtbot.keyClicks(desk.window.focusWidget(), "FALLEN <b>")
    assert desk.rows == ["Turn 2", "<b>Thornby</b> has fallen"]
    desk.press(Key.Key_Return, Key.Key_Return)
    assert desk.followed == ["<b>Thornby</b> has fallen"]


def test_the_log_can_be_filtered_by_topic(desk):
    desk.press(Key.Key_F9, Key.Key_Tab, Key.Key_Down)
    assert desk.rows == ["Turn 2", "<b>Thornby</b> has fallen", "Turn 1", "Ash is slain"]
    desk.press(Key.Key_Escape)
    assert not desk.frame.journal.isVisible()


def test_the_log_keeps_only_the_latest_fleeting_line(qtbot):
    log = Desk(qtbot).frame.log
    before = len(log.lines)
    for words in ("Nothing in May", "Nothing in June"):
        log.add([LogLine("star", "", (Span(words),), fleeting=True)])
    assert (len(log.lines), log.lines[0].text) == (before + 1, "Nothing in June")


def test_the_log_wraps_its_lines_again_when_it_narrows(qtbot):
    desk = Desk(qtbot)
    desk.frame.log.add([LogLine("star", "", (Span("word " * 8),))])
    view, first = desk.frame.findChild(QWidget, "log"), desk.frame.log.index(0)
    qtbot.waitUntil(lambda: view.visualRect(first).isValid())
    height = view.visualRect(first).height()
    view.setMaximumWidth(260)
    qtbot.waitUntil(lambda: view.visualRect(first).height() > height, timeout=2000)
