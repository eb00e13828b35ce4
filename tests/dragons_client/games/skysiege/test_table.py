import msgspec
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QWidget

from dragons_client.games.interface import Seat
from dragons_client.games.skysiege.table import SkyTable
from dragons_client.theme.comfort import set_chosen_keys
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.style import apply_theme
from dragons_server.games.skysiege.sight import view_of, watchers_view
from shared.games.outcome import Outcome
from shared.games.skysiege.clock import TICK
from shared.games.skysiege.commands import LEFT, MAIN, SPECIAL, THRUST, Choose, TradeIn
from shared.games.skysiege.view import SentView
from shared.protocol.messages import LiveState, PastTurn
from tests.dragons_server.games.skysiege.builder import OPEN_SKY, dragon, run, world_of

Key = Qt.Key
SEATS = [Seat(name, Arms(team, team), "human", False) for team, name in enumerate(("Ann", "Bo"))]


def raw(value):
    return msgspec.Raw(msgspec.json.encode(value))


def state_of(world, seat=0, *, brief=False):
    view = watchers_view(world, True) if seat is None else view_of(world, seat)
    sent = SentView(view.moment, None if brief else view.setting)
    return LiveState(game_id=1, turn=world.tick, seat=seat, tick_seconds=TICK, view=raw(sent), events=raw([]))


def duel():
    world = world_of({"gold.growth": 1})
    dragon(world, 0)
    dragon(world, 1, -OPEN_SKY, velocity=240)
    return world


@pytest.fixture
def table(qtbot):
    """Its frames are turned by hand."""
    apply_theme(QApplication.instance())
    window, table = QWidget(), SkyTable()
    table.frames.setInterval(10**8)
    row = QHBoxLayout(window)
    row.setSizeConstraint(row.SizeConstraint.SetNoConstraint)
    for part in (table, table.panel(), QLineEdit()):
        row.addWidget(part, part is table)
    qtbot.addWidget(window)
    window.resize(1366, 768)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    table.show_seats(SEATS, False)
    table.show_state(state_of(duel()))
    table.show_running(True)
    table.setFocus()
    yield table
    set_chosen_keys({})


def steer(table):
    """The next that it sends."""
    sent = []
    link = table.steered.connect(sent.append)
    while not sent:
        table.fly(TICK / 2)
    table.steered.disconnect(link)
    return sent[0]


def test_a_tap_between_two_frames_is_flown_for_one_tick(table):
    QTest.keyClick(table.sky, Key.Key_Space)
    QTest.mouseClick(table.sky, Qt.MouseButton.RightButton)
    assert [steer(table).keys for _ in range(2)] == [MAIN | SPECIAL, 0]


def test_an_action_is_held_until_its_last_key_is_up_whatever_repeats(table):
    for key in (Key.Key_W, Key.Key_Up):
        QTest.keyPress(table.sky, key)
    QTest.keyRelease(table.sky, Key.Key_Up)
    repeat = QKeyEvent(QEvent.Type.KeyRelease, Key.Key_W, Qt.KeyboardModifier.NoModifier, "w", True)
    QApplication.sendEvent(table.sky, repeat)
    assert [steer(table).keys for _ in range(2)] == [THRUST, THRUST]


def test_with_no_scan_codes_as_on_macos_a_key_is_let_go_though_shift_has_renamed_it(table):
    for kind, key, keys in (
        (QEvent.Type.KeyPress, Key.Key_W, THRUST),
        (QEvent.Type.KeyRelease, Key.Key_At, 0),
    ):
        QApplication.sendEvent(table.sky, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, 0, 13, 0))
        assert [steer(table).keys for _ in range(2)][-1] == keys


def test_keys_are_let_go_when_the_chat_takes_the_keyboard(table):
    table.talk_wanted.connect(table.window().findChildren(QLineEdit)[-1].setFocus)
    QTest.keyPress(table.sky, Key.Key_W)
    assert steer(table).keys == THRUST
    QTest.keyClick(table.sky, Key.Key_Return)
    assert steer(table).keys == 0


def test_the_mouse_aims_until_a_turn_key_and_again_once_it_is_really_moved(table):
    def point(x, y):
        place = table.sky.mapTo(table.window(), table.sky.rect().center() + QPoint(x, y))
        QTest.mouseMove(table.window().windowHandle(), place)

    point(0, 100)
    point(0, 200)
    assert steer(table).aim == pytest.approx(900, abs=10)
    QTest.keyClick(table.sky, Key.Key_A)
    point(2, 201)
    assert (turn := steer(table)).keys == LEFT
    assert turn.aim is None
    point(0, -200)
    assert steer(table).aim == pytest.approx(2700, abs=10)


def test_a_changed_key_works_and_is_on_the_sheet_and_the_old_one_is_not(table):
    set_chosen_keys({"skysiege.thrust": ("I",)})
    QTest.keyClick(table.sky, Key.Key_W)
    assert steer(table).keys == 0
    QTest.keyClick(table.sky, Key.Key_I)
    assert steer(table).keys == THRUST
    assert ("I", "Fly forward") in table.keys()[0].keys


def test_keys_choose_trade_in_and_show_the_scores(table):
    commands = []
    table.commanded.connect(lambda command, _: commands.append(command))
    QTest.keyClick(table.sky, Key.Key_3)
    QTest.keyClick(table.sky, Key.Key_T)
    assert commands == [Choose("mire"), TradeIn()]
    QTest.keyPress(table.sky, Key.Key_Tab)
    assert table.hud.scoreboard.isVisible()
    QTest.keyRelease(table.sky, Key.Key_Tab)
    assert not table.hud.scoreboard.isVisible()
    assert table.sky.hasFocus()
    QTest.keyClick(table.sky, Key.Key_Tab, Qt.KeyboardModifier.ControlModifier)
    assert not table.sky.hasFocus()


def test_frames_rest_while_paused_or_hidden_and_a_tap_in_a_pause_is_not_flown(table):
    table.show_running(False)
    assert not table.frames.isActive()
    QTest.keyClick(table.sky, Key.Key_Space)
    table.show_running(True)
    assert table.frames.isActive()
    assert steer(table).keys == 0
    table.window().hide()
    assert not table.frames.isActive()


def test_frames_rest_soon_after_the_ending(table, qtbot, monkeypatch):
    monkeypatch.setattr("dragons_client.games.skysiege.table._AFTERGLOW_SECONDS", 0.01)
    table.frames.setInterval(1)
    table.show_running(False)
    table.show_outcome(Outcome("roosts", [0], [1, 2], [1, 0], [None, None]))
    ended = table.scene.tick
    qtbot.waitUntil(lambda: not table.frames.isActive())
    assert table.scene.tick > ended


def test_a_reconnection_starts_from_the_servers_sky_even_if_that_is_older(table):
    QTest.keyPress(table.sky, Key.Key_W)
    for _ in range(10):
        steer(table)
    table.show_running(False)
    table.show_state(state_of(duel()))
    assert table.scene.own.place == OPEN_SKY


def test_a_first_state_with_no_setting_is_refused(qtbot):
    qtbot.addWidget(table := SkyTable())
    qtbot.addWidget(table.panel())
    with pytest.raises(msgspec.DecodeError, match="setting"):
        table.show_state(state_of(duel(), brief=True))


def test_a_watcher_changes_dragon_and_clicks_the_minimap_even_in_a_pause(table):
    table.show_running(False)
    table.show_state(state_of(duel(), None))
    QTest.keyClick(table.sky, Key.Key_Space)
    assert table.camera.centre == pytest.approx(-OPEN_SKY, abs=20)
    QTest.mouseClick(table.hud.panel.minimap, Qt.MouseButton.LeftButton)
    assert abs(table.camera.centre) < 100


def past_of(world):
    film = []
    for _ in range(6):
        run(world, 5)
        film.append(SentView(watchers_view(world, True).moment))
    return PastTurn(view=raw(watchers_view(world, True)), events=raw([]), film=raw(film))


def test_the_replay_flies_through_a_step_onwards_and_cuts_back(table, qtbot):
    world = duel()
    qtbot.addWidget(stage := table.replay_stage())
    first, second = past_of(world), past_of(world)
    stage.show_past(first, SEATS)
    stage.show_past(second, SEATS)
    flown = []
    for _ in range(6):
        stage.play(0.1)
        flown.append((stage.scene.dragons[1].place + OPEN_SKY).real)
    assert flown == pytest.approx([280, 320, 360, 400, 440, 480], abs=1)
    stage.show_past(first, SEATS)
    assert stage.scene.dragons[1].place == 240 - OPEN_SKY
    assert stage.sky.visible_sky().center().isNull()
    stage.show_past(msgspec.structs.replace(second, view=raw(view_of(world, 1))), SEATS)
    assert stage.sky.visible_sky().center().x() == pytest.approx(480 - OPEN_SKY.real)
