import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.battle.viewer import BattleViewer
from dragons_client.theme.comfort import set_reduced_motion
from shared.games.newworld.battle.record import Strike
from shared.games.newworld.land.terrain import Terrain
from tests.dragons_client.games.newworld.battle.fights import sea_fight, siege, village_fight
from tests.dragons_client.games.newworld.scenes import seats


@pytest.fixture
def viewer(qtbot):
    stage = QWidget()
    qtbot.addWidget(stage)
    stage.resize(1100, 520)
    stage.show()
    yield BattleViewer(stage)
    set_reduced_motion(False)


def watch(viewer, fight):
    event, view = fight()
    viewer.present(event, seats(), view)
    viewer.open()
    return event.record


def press(qtbot, viewer, name):
    qtbot.mouseClick(viewer.findChild(QWidget, name), Qt.MouseButton.LeftButton)


def finish_deed(viewer):
    viewer.playback.clock.setCurrentTime(viewer.playback.clock.duration())


@pytest.mark.parametrize("fight", [siege, sea_fight, village_fight])
def test_a_battle_plays_by_itself_to_the_end_that_was_recorded(viewer, fight):
    record = watch(viewer, fight)
    for _ in range(len(record.deeds) + 1):
        assert viewer.playback.playing
        finish_deed(viewer)
    battle = viewer.board.battle
    assert not viewer.playback.playing
    assert battle.outcome == (record.winner, record.ending)
    assert tuple(n for n, piece in enumerate(battle.pieces) if not piece.health) == record.fallen
    assert viewer.chronicle.count() == len(record.deeds) + 1 == viewer.chronicle.currentRow() + 1


def test_the_ground_is_that_of_the_place(viewer):
    grounds = []
    for fight in (siege, sea_fight, village_fight):
        watch(viewer, fight)
        grounds.append((viewer.board.ground.terrain, viewer.board.ground.home, viewer.board.ground.fort))
    assert grounds == [(Terrain.GRASS, "colony", 2), (Terrain.OCEAN, None, 0), (Terrain.JUNGLE, "village", 0)]


def test_stepping_and_scrubbing_stop_the_play_and_can_go_back(qtbot, viewer):
    record = watch(viewer, siege)
    press(qtbot, viewer, "battle_next")
    finish_deed(viewer)
    assert (viewer.playback.place, viewer.playback.playing) == (1, False)
    press(qtbot, viewer, "battle_end")
    press(qtbot, viewer, "battle_back")
    assert viewer.playback.place == len(record.deeds) - 1
    qtbot.keyClick(viewer.findChild(QWidget, "battle_scrub"), Qt.Key.Key_Home)
    assert all(piece.health for piece in viewer.board.battle.pieces)
    qtbot.keyClick(viewer.chronicle, Qt.Key.Key_Down)
    assert viewer.playback.place == 1


def test_a_higher_speed_shortens_a_deed(qtbot, viewer):
    watch(viewer, sea_fight)
    finish_deed(viewer)
    slow = viewer.playback.clock.duration()
    press(qtbot, viewer, "battle_back")
    press(qtbot, viewer, "battle_speed")
    press(qtbot, viewer, "battle_next")
    assert viewer.playback.clock.duration() == slow // 2


@pytest.mark.parametrize("reduced", [False, True])
def test_a_strike_moves_unless_motion_is_reduced(qtbot, viewer, reduced):
    set_reduced_motion(reduced)
    record = watch(viewer, sea_fight)
    assert viewer.playback.playing != reduced
    viewer.playback.seek(next(n for n, deed in enumerate(record.deeds) if isinstance(deed.action, Strike)))
    press(qtbot, viewer, "battle_next")
    pictures = []
    for milliseconds in (250, 650):
        viewer.playback.clock.setCurrentTime(milliseconds)
        pictures.append(viewer.board.grab().toImage())
    assert (pictures[0] == pictures[1]) == reduced


def test_closing_the_card_stops_its_clock(qtbot, viewer):
    watch(viewer, sea_fight)
    press(qtbot, viewer, "battle_close")
    assert viewer.playback.clock.state() == viewer.playback.clock.State.Stopped


def test_the_result_is_the_readers_own(viewer):
    event, view = village_fight()
    results = []
    for winner, seat in ((0, 0), (1, 0), (1, None)):
        viewer.present(
            replace(event, record=replace(event.record, winner=winner)), seats(), replace(view, seat=seat)
        )
        results.append(viewer.result.text())
    assert results == ["Victory", "Defeat", "The outcome"]
    assert viewer.verdict.text().startswith("Oruma ")


def test_each_deed_that_is_played_is_heard_and_none_that_is_dragged_past(qtbot, viewer):
    sounds = []
    viewer.sounded.connect(sounds.append)
    record = watch(viewer, sea_fight)
    for _ in range(len(record.deeds) + 1):
        finish_deed(viewer)
    assert sounds.count("battle") == sum(isinstance(deed.action, Strike) for deed in record.deeds[:-1])
    assert sounds[-1] == ("fanfare" if record.armies[record.winner].seat == 0 else "knell")
    sounds.clear()
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Right, Qt.Key.Key_End):
        qtbot.keyClick(viewer.findChild(QWidget, "battle_scrub"), key)
    assert sounds == []
