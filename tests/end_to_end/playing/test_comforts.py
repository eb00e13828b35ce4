"""Settings, sounds and the sheet of keys, in real windows."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from dragons_client.shell.application import show_as_left
from dragons_client.theme.comfort import reduced_motion, set_reduced_motion
from tests.end_to_end.player import CONTROL, Key, Player


@pytest.fixture(autouse=True)
def _motion_again(qapp):
    yield
    set_reduced_motion(False)


def ears(player):
    heard = []
    player.window.comforts.sounded.connect(lambda sound, _: heard.append(sound))
    return heard


def test_settings_and_the_windows_size_are_remembered(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("settings")
        ann.press(Key.Key_Left)
        ann.click("reduced_motion")
        assert reduced_motion()
        ann.choose("text_size", "Largest")
        ann.choose("language", "Svenska")
        ann.click("close_settings")
        ann.press(Key.Key_M, CONTROL)
        ann.window.resize(1300, 720)
    set_reduced_motion(False)
    with Player(qtbot, tmp_path, "Ann") as ann:
        assert reduced_motion()
        show_as_left(ann.window, ann.window.comforts.preferences.geometry)
        assert ann.window.height() == 720
        ann.press(Key.Key_Comma, CONTROL)
        assert ann.find("volume").value() == 65
        assert ann.find("muted").isChecked()
        assert [ann.find(name).currentText() for name in ("text_size", "language")] == ["Largest", "Svenska"]


def test_a_damaged_file_is_kept_and_told_of_even_on_the_way_straight_into_a_game(qtbot, tmp_path):
    (tmp_path / "Ann").mkdir()
    (tmp_path / "Ann" / "settings.json").write_text("{oops")
    with Player(qtbot, tmp_path, "Ann", solo="talisman") as ann:
        ann.wait_for_month(1)
        ann.wait_for_text("settings.damaged")
        ann.press(Key.Key_Escape)
        assert not ann.sees("settings_trouble")
    assert (ann.data_dir / "settings.damaged").read_text() == "{oops"
    assert json.loads((ann.data_dir / "settings.json").read_text())["version"] == 1


def test_the_menu_leads_to_the_settings_and_to_the_games_own_keys(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.press(Key.Key_Question)
        assert "Full screen" in ann.text()
        assert "Next idle dragon" not in ann.text()
    with Player(qtbot, tmp_path, "Ann", solo="talisman") as ann:
        ann.wait_for_month(1)
        ann.click("menu")
        ann.click("keys")
        assert "Next idle dragon" in ann.text()
        ann.click("close_keys")
        ann.click("menu")
        ann.click("settings")
        ann.find("volume")


def test_chat_the_last_seconds_and_a_new_month_are_heard_unless_muted(qtbot, tmp_path, monkeypatch):
    alerted = []
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    with Player(qtbot, tmp_path, "Ann") as ann, Player(qtbot, tmp_path, "Bo") as bo:
        anns, bos = ears(ann), ears(bo)
        address = ann.host()
        ann.register()
        ann.create("Evening", seats=2, turn_seconds=5)
        bo.connect(address)
        bo.register()
        bo.join("Evening")
        ann.fill("chat_field", "Hello?")
        ann.press(Key.Key_Return)
        ann.wait(lambda: bos and "Hello?" in ann.find("chat_lines").toPlainText(), "the chat")
        assert (anns, bos) == ([], ["chat"])
        bo.press(Key.Key_M, CONTROL)
        ann.start()
        ann.wait(lambda: anns.count("turn") >= 2 and "tick" in anns, "a month and its last seconds")
        bo.wait_for_month(2)
        assert bos == ["chat"]
        assert set(alerted) == {bo.window}
