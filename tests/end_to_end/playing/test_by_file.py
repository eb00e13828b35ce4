"""Play by file through real windows: a host with a server of their own, and a player with none."""

from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_server.games.registry import GAMES
from shared.protocol.turn_files import orders_in, turn_in, written_turn
from tests.dragons_server.postman import exported
from tests.dragons_server.real_games import RealRig
from tests.end_to_end.player import Key, Player

# The offscreen plugin says this of every window of its own, such as a file dialog.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(player.window.windowHandle(), kind(QPointF(600, 400), *how))


def pick(player, path=None):
    """Answers the open file dialog with ``path``, or with what it suggests."""
    dialog = player.find("file_dialog")
    if path is not None:
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait(lambda: not player.sees("file_dialog"), "the file dialog to close")


def host_by_file(ann, game, name):
    ann.click("by_file")
    ann.click("host_by_file")
    ann.click(f"game_{game}")
    assert not ann.sees("game_throne")
    ann.click("create_game")
    ann.fill("file_seat_name", name)
    ann.press(Key.Key_Return)
    ann.wait(lambda: ann.lobby.seats[1].controller == "file", "a seat by file")


def test_a_turn_goes_out_as_a_file_is_planned_with_no_server_and_comes_back(qtbot, tmp_path):
    (mail := tmp_path / "mail").mkdir()
    with Player(qtbot, tmp_path, "Ann") as ann:
        host_by_file(ann, "talisman", "<b>Bo/..")
        ann.set_up(2)
        ann.start()
        assert "under Files" in ann.table.findChild(HowToPlay).remark.text()
        ann.click("post")
        ann.click("export_turns")
        pick(ann, mail)
        ann.wait_for_text("Send <b>Bo/.. this file")
        (letter,) = mail.iterdir()
        ann.click("close_post")

        with Player(qtbot, tmp_path, "Bo", turn_file=letter) as bo:
            bo.find("frame")
            assert bo.window.entrance.own.solo is None
            bo.wait_for_text("press Save orders, and send that file to Ann")
            sitting = bo.window.post.sitting
            plan = msgspec.json.decode(turn_in(letter.read_bytes()).view.plan)
            city = next(iter(plan["cities"]))
            plan["cities"][city]["tax"] = tax = plan["cities"][city]["tax"] + 5
            sitting.frame.table.plan_edited.emit(
                msgspec.convert(plan, GAMES["talisman"].plan_type, str_keys=True)
            )

        with Player(qtbot, tmp_path, "Bo") as bo:
            (cut := tmp_path / "cut.dragons-turn").write_bytes(letter.read_bytes()[:-200])
            drop(bo, cut)
            bo.wait_for_text("damaged or cut short")
            bo.click("close_file_refused")
            drop(bo, letter)
            bo.click("ready")
            pick(bo)
            bo.click("leave_file")
            bo.find("start_page")
        (orders,) = mail.glob("*.dragons-orders")
        assert msgspec.json.decode(orders_in(orders.read_bytes())[0].plan)["cities"][city]["tax"] == tax

        drop(ann, letter, orders)
        ann.wait_for_text("This is a turn file")
        ann.wait_for_text("The orders of <b>Bo/.. for turn 1 are in.")
        ann.wait_for_text("The turn runs when you press Ready.")
        assert not ann.window.findChild(QPushButton, "run_turn").isEnabled()
        ann.click("close_post")
        ann.ready()
        ann.wait_for_month(2)
        ann.click("post")
        ann.click("run_turn")
        ann.click("confirm_run_turn")
        ann.wait_for_month(3)


def test_games_by_file_have_a_list_of_their_own_and_each_new_one_asks_for_a_player(qtbot, tmp_path):
    with Player(qtbot, tmp_path, "Ann") as ann:
        host_by_file(ann, "talisman", "Bo")
        ann.start()
    with Player(qtbot, tmp_path, "Ann") as ann:
        ann.click("by_file")
        ann.click("host_by_file")
        page = ann.find("games_page")
        assert (page.title.text(), len(page.rows)) == ("Games that you host by file", 1)
        for _ in range(2):
            ann.click("new_game")
            ann.click("create_game")
            ann.find("file_seat_name")
            ann.press(Key.Key_Escape)
            ann.click("leave_lobby")
        ann.click("games_back")
        ann.click("play_solo")
        ann.find("new_game_dialog")
        page = ann.find("games_page")
        assert (page.title.text(), len(page.rows)) == ("Your solo games", 0)


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """Bo's turn files, from the first turn of a short game to its end."""
    folder, found = tmp_path_factory.mktemp("letters"), []
    rig = RealRig(folder / "store", "newworld")
    with closing(rig.database):
        ann = rig.player("Ann")
        rig.open(ann, 2, last_turn=3)
        ann.do("set_seat", seat=1, by_file="Bo")
        ann.do("start")
        while True:
            found.append(folder / f"{len(found)}.dragons-turn")
            found[-1].write_bytes(exported(ann, 1))
            if ann.lobby["state"] == "over":
                return found
            ann.do("run_turn", turn=len(found))
            ann.plan({}, final=True)


def test_the_last_file_shows_the_ending_and_an_earlier_one_is_then_called_old(qtbot, tmp_path, letters):
    with Player(qtbot, tmp_path, "Bo") as bo:
        bo.click("by_file")
        bo.click("open_turn_file")
        pick(bo, letters[-1])
        bo.find("ending")
        assert not bo.find("ready").isEnabled()
        assert not bo.find("ending_replay").isEnabled()
        drop(bo, letters[0])
        bo.wait_for_text("This is an old turn file.")


def test_a_player_who_edits_after_saving_is_asked_and_the_new_orders_are_newer(qtbot, tmp_path, letters):
    first, second = tmp_path / "first.dragons-orders", tmp_path / "second.dragons-orders"
    with Player(qtbot, tmp_path, "Bo", turn_file=letters[1]) as bo:
        bo.click("ready")
        pick(bo, first)
        bo.click("stay_in_file")
        assert bo.find("ready").text() == "Saved"
        assert not bo.sees("by_hand")
        bo.click("halt_missions")
        assert bo.find("ready").text() == "Save orders"
        bo.click("menu")
        bo.click("leave_game")
        bo.click("save_again")
        pick(bo, second)
    before, after = (orders_in(path.read_bytes())[0] for path in (first, second))
    assert before.revision < after.revision
    assert before.plan != after.plan


def test_a_turn_file_that_makes_no_sense_is_refused_by_name(qtbot, tmp_path, letters):
    good = turn_in(letters[0].read_bytes())
    lobby, view = good.lobby, good.view
    bad = {
        "protocol": (replace(good, protocol=good.protocol + 1), "newer version"),
        "game": (replace(good, lobby=replace(lobby, game="chess")), "newer version"),
        "live": (replace(good, lobby=replace(lobby, game="throne")), "damaged"),
        "seat": (replace(good, view=replace(view, seat=5), lobby=replace(lobby, your_seat=5)), "damaged"),
        "mark": (replace(good, mark="../../elsewhere"), "damaged"),
        "plan": (replace(good, view=replace(view, plan=msgspec.Raw(b"[]"))), "damaged"),
        "view": (replace(good, view=replace(view, view=msgspec.Raw(b"{}"))), "damaged"),
    }
    with Player(qtbot, tmp_path, "Bo") as bo:
        for name, (turn, cause) in bad.items():
            (path := tmp_path / f"bad {name}").write_bytes(written_turn(turn))
            drop(bo, path)
            bo.wait_for_text(path.name)
            assert cause in bo.text()
            bo.click("close_file_refused")
            assert bo.sees("start_page")
        assert not (bo.data_dir / "drafts").exists()


def test_the_host_chooses_the_nation_of_a_player_by_file(qtbot, tmp_path):
    (mail := tmp_path / "mail").mkdir()
    with Player(qtbot, tmp_path, "Ann") as ann:
        host_by_file(ann, "newworld", "Bo")
        ann.set_up(2, width=32, height=32)
        ann.click("choose_for_1")
        ann.click("nation_custom")
        ann.click("ability_spy")
        ann.click("close_nation_picker")
        ann.wait(lambda: ann.lobby.seat_options == {"nation.1": "custom:spy"}, "Bo's nation")
        ann.start()
        ann.click("post")
        ann.click("export_turns")
        pick(ann, mail)
        ann.wait_for_text("Send Bo this file")
    (letter,) = mail.iterdir()
    view = msgspec.json.decode(turn_in(letter.read_bytes()).view.view)
    assert view["charter"]["abilities"] == ["spy"]
