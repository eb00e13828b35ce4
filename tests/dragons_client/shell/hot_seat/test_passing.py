"""A real visit and the real hosting code, with the test holding the clock and the wire between them."""

from dataclasses import replace

import msgspec
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QToolTip, QWidget

from dragons_client.shell.hot_seat.curtain import GUARD_SECONDS
from dragons_client.shell.place import Place
from dragons_client.shell.visit import Visit
from dragons_client.theme.style import apply_theme
from dragons_server.games.registry import GAMES
from shared.protocol.messages import GameList, Message
from shared.protocol.requests import Join
from tests.dragons_client.net.fakes import FakeClock
from tests.dragons_server.real_games import RealRig

KIM = 1


class Couch:
    """Ann and Kim share a screen, and a bot has the third seat. It is the visit's session too."""

    is_open = True

    def __init__(self, window, rig, **options):
        self.window, self.rig, self.wire = window, rig, rig.player("Ann")
        self._waiting, self.clock = {}, FakeClock()
        game_id = rig.open(self.wire, 3, ["idle"], **options)
        self.wire.do("add_companion", name="Kim")
        self.wire.do("start")
        self.wire.heard()
        self.wire.news.clear()
        self.visit = Visit(window, self, self.clock, Place("Rig", "Ann", False, []), None)
        self.visit.page_wanted.connect(lambda page: window.setCurrentIndex(window.addWidget(page)))
        self.visit.hear(GameList(games=[]))
        self.visit.enter(Join(game_id=game_id))
        self.deliver()

    def ask(self, request, answered):
        fields = msgspec.json.decode(msgspec.json.encode(request))
        self._waiting[self.wire.send(fields.pop("type"), **fields)] = answered

    def deliver(self):
        while self.wire.heard():
            news = msgspec.json.decode(msgspec.json.encode(self.wire.news.pop(0)), type=Message)
            self._waiting.pop(getattr(news, "id", None), self.visit.hear)(news)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, name):
        button = self.window.findChild(QWidget, name)
        assert button.isVisible(), name
        self.clock.advance(GUARD_SECONDS)
        button.click()
        self.deliver()

    def plan(self):
        self.press("lift_curtain")
        self.press("ready")

    @property
    def title(self):
        """The curtain's, or None while someone has the screen."""
        label = self.window.findChild(QWidget, "curtain_title")
        assert (label is None) == (self.window.findChild(QWidget, "frame") is not None)
        return label and label.text()


@pytest.fixture
def sit(qtbot, tmp_path):
    apply_theme(QApplication.instance())
    rig, window = RealRig(tmp_path / "store", "talisman"), QStackedWidget()
    qtbot.addWidget(window)
    window.setFixedSize(1366, 768)
    window.show()

    def sit(kim_falls=False, **options):
        if kim_falls:
            rig.restart(replace(GAMES[rig.name], is_out=lambda world, seat: seat == KIM and world.month > 1))
        return Couch(window, rig, **options)

    yield sit
    rig.database.close()


@pytest.mark.qt_log_ignore(r"This plugin does not support raise\(\)", extend=True)
def test_a_countdown_draws_the_curtain_over_a_tooltip_and_whoever_was_left_out_goes_first(sit, qtbot):
    couch = sit(turn_seconds=20)
    couch.press("lift_curtain")
    # In the active window, the move of the focus would close the tooltip by itself.
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    QToolTip.showText(QPoint(400, 400), "A secret")
    assert QToolTip.isVisible()
    couch.rig.wait(20)
    couch.deliver()
    assert (couch.visit.lobby.turn, couch.title) == (2, "Pass to Kim")
    assert not QToolTip.isVisible()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_countdown_closes_a_menu_that_is_no_part_of_the_table(sit, qtbot):
    couch = sit(turn_seconds=20)
    couch.press("lift_curtain")
    qtbot.addWidget(menu := QMenu())
    menu.addAction("A secret")
    menu.popup(QPoint(400, 400))
    couch.rig.wait(20)
    assert menu.isVisible()
    couch.deliver()
    assert couch.title == "Pass to Kim"
    assert not menu.isVisible()


def test_an_edit_that_missed_its_turn_is_told_to_its_own_player_alone(sit):
    couch = sit(turn_seconds=20)
    couch.press("lift_curtain")
    couch.rig.wait(23)
    table = couch.visit.sitting.frame.table
    table.plan_edited.emit(msgspec.structs.replace(table.plan, peace=(KIM,)))
    couch.visit.sitting.save()
    couch.deliver()
    couch.press("lift_curtain")
    assert couch.visit.sitting.frame.banner.isHidden()
    couch.press("ready")
    couch.press("lift_curtain")
    assert "too late" in couch.visit.sitting.frame.banner.headline.text()


def test_the_fallen_are_told_once_and_the_last_one_standing_needs_no_curtain(sit):
    couch = sit(kim_falls=True, allow_takeover=False)
    couch.plan()
    couch.plan()
    couch.plan()
    assert (couch.visit.lobby.turn, couch.title) == (3, "Pass to Kim")
    couch.press("lift_curtain")
    couch.press("pass_on")
    assert couch.title == "Pass to Ann"
    couch.plan()
    assert (couch.visit.sitting.turn, couch.title) == (4, None)


def test_a_fallen_player_takes_over_a_bot_and_plans_in_their_turn(sit):
    couch = sit(kim_falls=True, allow_takeover=True)
    for _ in range(2):
        couch.plan()
    couch.press("sit_as_1")
    couch.visit.sitting.frame.table.take_over_wanted.emit(2)
    couch.deliver()
    assert couch.visit.sitting.seat == 2
    couch.press("ready")
    couch.plan()
    assert (couch.visit.lobby.turn, couch.title) == (3, "Pass to Kim")


def test_a_click_meant_for_the_table_does_not_open_the_curtain(sit, qtbot):
    couch = sit()
    for name in ("lift_curtain", "sit_as_1"):
        qtbot.mouseClick(couch.window.findChild(QWidget, name), Qt.MouseButton.LeftButton)
    couch.deliver()
    assert couch.title == "Pass to Ann"


def test_a_wish_for_the_screen_does_not_outlast_the_connection(sit):
    couch = sit()
    couch.clock.advance(GUARD_SECONDS)
    couch.window.findChild(QWidget, "lift_curtain").click()
    assert couch.wire.heard("view")
    couch.wire.news.clear()
    couch.visit.resume()
    couch.deliver()
    assert couch.title == "Pass to Ann"
