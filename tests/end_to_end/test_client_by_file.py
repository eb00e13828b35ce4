"""Play by file through real windows: a host with a server of their own, and a player with none."""

import msgspec
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from dragons_server.games.registry import GAMES
from shared.protocol.turn_files import orders_in, turn_in
from tests.end_to_end.player import Key, Player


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
        ann.click("post")
        ann.click("export_turns")
        pick(ann, mail)
        ann.wait_for_text("Send <b>Bo/.. this file")
        (letter,) = mail.iterdir()
        ann.click("close_post")
        ann.ready()

        with Player(qtbot, tmp_path, "Bo", turn_file=letter) as bo:
            bo.find("frame")
            assert bo.window.entrance.own.solo is None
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
        ann.wait_for_month(2)
        ann.wait_for_text("This is a turn file")
        ann.wait_for_text("The orders of <b>Bo/.. for turn 1 are in.")
        ann.click("run_turn")
        ann.click("confirm_run_turn")
        ann.wait_for_month(3)
