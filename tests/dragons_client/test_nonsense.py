"""The real window, under its safety net, against a server that makes no sense."""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tests.dragons_client.nonsense import VIEWS, Recording, frame, trial
from tests.dragons_server.real_games import SETUPS

pytestmark = [pytest.mark.no_qt_log, pytest.mark.filterwarnings("ignore::RuntimeWarning")]


@pytest.fixture(scope="module", params=SETUPS)
def recording(request, tmp_path_factory):
    return Recording(tmp_path_factory.mktemp("recording") / "store", request.param)


def opening(recording):
    stream = recording.streams[0]
    first = next(n for n, each in enumerate(stream) if each["type"] in VIEWS)
    return [[each for each in stream[:first] if each["type"] == "lobby"][-1], stream[first]]


def test_the_window_gets_over_seeded_nonsense(qtbot, tmp_path, recording):
    with trial(tmp_path, recording) as ann:
        verdicts = ann.run(2)
    assert verdicts["carried on"] < verdicts.total()


class Blot(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        painter.drawText(0, 0, [][0])


def spin():
    while True:
        pass


@pytest.mark.parametrize("recording", list(SETUPS)[-1:], indirect=True)
@pytest.mark.parametrize(("fault", "cause"), [("painting", "IndexError"), ("endless", "stood still")])
def test_a_fault_of_any_kind_is_told_and_the_game_comes_back(qtbot, tmp_path, recording, fault, cause):
    with trial(tmp_path, recording, stall_seconds=1.5 if fault == "endless" else 60) as ann:
        ann.sit_down(opening(recording))
        broken = ann.window.visit.sitting
        ann.do(spin if fault == "endless" else lambda: Blot(broken.frame).show())
        ann.until(lambda: ann.sees("connection_lost"))
        assert cause in ann.text()
        assert ann.window.focusWidget().objectName() == "reconnect"
        assert ann.get_over_it() == "caught by the net"
        assert ann.window.visit.sitting is not broken
        assert ann.window.visit.sitting.frame.isVisible()


def test_a_seat_or_turn_that_cannot_be_is_told_and_the_game_comes_back(qtbot, tmp_path, recording):
    lobby, view = opening(recording)
    with trial(tmp_path, recording) as ann:
        ann.sit_down([lobby, view])
        ann.mock.say(frame(lobby | {"your_seat": 99}))
        assert ann.get_over_it() != "carried on"
        ann.mock.say(frame(lobby | {"turn": 10**40}))
        assert ann.get_over_it() == "refused"
        assert ann.window.visit.sitting.frame.isVisible()
