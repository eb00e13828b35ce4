"""Several players at one real window. What survives is sought in every widget there is, hidden or not."""

import pytest
from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QObject, QPoint, Qt
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from shiboken6 import isValid

from dragons_client.mapview.minimap import Minimap
from dragons_client.shell.hot_seat import curtain
from dragons_client.theme.widgets import Dialog
from tests.end_to_end.party import Guest, Party
from tests.end_to_end.player import CONTROL, Key

# Qt raises a tooltip's window, which the offscreen platform cannot do.
pytestmark = pytest.mark.qt_log_ignore(r"This plugin does not support raise\(\)", extend=True)

_WORDY = ("text", "plainText", "toolTip", "accessibleName", "accessibleDescription", "windowTitle")
_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)


@pytest.fixture(autouse=True)
def no_guard(monkeypatch):
    monkeypatch.setattr(curtain, "GUARD_SECONDS", 0)


class Sofa(Guest):
    def begin(self, *names):
        self.click("hot_seat")
        for number, name in enumerate(names):
            self.fill(f"hot_seat_name_{number}", name)
        self.click("play_hot_seat")

    def wait_for_curtain(self, title):
        self.wait(lambda: (label := self.sees("curtain_title")) and label.text() == title, title)

    def lift(self, name, button="lift_curtain"):
        self.click(button)
        self.find("frame")
        assert self.lobby.seats[self.window.visit.sitting.seat].name == name
        if self.sees("how_to_play"):
            self.click("how_to_play_close")

    def all_words(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        words = [str(widget.property(key)) for widget in QApplication.allWidgets() for key in _WORDY]
        for model in self.window.findChildren(QAbstractItemModel):
            rows = range(model.rowCount(QModelIndex()))
            words += [str(model.index(row, 0, QModelIndex()).data(role)) for row in rows for role in _ROLES]
        return "\n".join(words)

    def strew(self, secret):
        """Leaves it in a half-typed line and in a tooltip. Gives all that the player has."""
        if not self.sees("chat_field"):
            self.click("chat")
        self.fill("chat_field", f"{secret} draft")
        QToolTip.showText(self.window.mapToGlobal(QPoint(400, 400)), f"{secret} tip", self.table)
        assert f"{secret} draft" in self.all_words()
        assert f"{secret} tip" in self.all_words()
        return [self.frame, *self.frame.findChildren(QObject)]

    def assert_nothing_left(self, things, *secrets):
        words = self.all_words()
        assert not [secret for secret in secrets if secret in words]
        assert not [thing for thing in things if isValid(thing)]
        assert not self.window.findChildren(Dialog)
        assert self.window.windowTitle() == "Flight of Dragons"

    @property
    def land(self):
        return self.table.findChild(Minimap).main


def rename_home(sofa):
    """Gives what the edit changed, as read from a table."""
    sofa.table.map.area_wanted.emit(sofa.table.view.home)
    sofa.fill("city_name", "Hushton")
    sofa.open_tab("map")
    return lambda table: "Hushton" in repr((table.plan.cities, table.view.cities))


def sail_a_step(sofa):
    screen = sofa.table.map
    ship = screen.roster.view.units[0]
    sofa.click(sofa.window, screen.tree.viewport().mapTo(sofa.window, screen.tree.rect_of(ship.id).center()))
    sofa.land.setFocus()
    sofa.press(Key.Key_Up, CONTROL)
    sofa.wait(lambda: screen.roster.view.units[0].area != ship.area, "the step to be made")
    reached = screen.roster.view.units[0].area
    return lambda table: table.map.roster.view.units[0].area == reached


@pytest.mark.parametrize(
    ("game", "limit", "edit"),
    [("talisman", "month_limit", rename_home), ("newworld", "last_turn", sail_a_step)],
)
def test_nothing_of_a_player_survives_the_curtain_from_the_start_page_to_the_end(
    qtbot, tmp_path, game, limit, edit
):
    with Sofa(qtbot, tmp_path, "Home") as sofa:
        sofa.begin("Ann", "Bo")
        sofa.click(f"game_{game}")
        assert not sofa.sees("game_throne")
        sofa.click("create_game")
        sofa.find("switch_to_1")
        sofa.set_up(2, **{limit: 1})
        sofa.click("start_game")
        sofa.wait_for_curtain("Pass to Ann")
        sofa.lift("Ann")
        has_edit = edit(sofa)
        sofa.land.look_at(9, 8, 96)
        camera = sofa.land.camera
        things = sofa.strew("Secret of Ann")
        sofa.ready()
        sofa.wait_for_curtain("Pass to Bo")
        sofa.assert_nothing_left(things, "Secret of Ann", "Hushton")

        sofa.lift("Ann", "sit_as_0")
        sofa.wait(lambda: has_edit(sofa.table) and not sofa.lobby.seats[0].ready, "her plan, open again")
        assert sofa.land.camera == camera
        sofa.ready()
        sofa.wait_for_curtain("Pass to Bo")
        sofa.click("leave_curtain")
        sofa.find("games_page")

    with Sofa(qtbot, tmp_path, "Home") as sofa:
        sofa.begin("Cy", "Di")
        (row,) = sofa.find("games_page").rows.values()
        sofa.click(row.button)
        sofa.wait_for_curtain("Pass to Bo")
        assert sofa.window.visit.sitting is None
        sofa.lift("Bo")
        assert not has_edit(sofa.table)
        sofa.assert_nothing_left([], "Hushton")
        things = sofa.strew("Secret of Bo")
        sofa.ready()
        sofa.wait(lambda: sofa.lobby.outcome, "the end")
        sofa.wait_for_curtain("Pass to Ann")
        sofa.assert_nothing_left(things, "Secret of Bo")
        sofa.lift("Ann")
        sofa.find("ending_title")
        assert has_edit(sofa.table)
        sofa.click("pass_on")
        sofa.wait_for_curtain("Pass to Bo")


def test_typing_begins_at_the_second_name_when_the_first_is_known(qtbot, tmp_path):
    (home := tmp_path / "Ann").mkdir()
    (home / "settings.json").write_text('{"version": 1, "last_name": "Ann"}')
    with Sofa(qtbot, tmp_path, "Ann") as sofa:
        sofa.click("hot_seat")
        assert sofa.find("hot_seat_name_0").text() == "Ann"
        assert sofa.window.focusWidget() is sofa.find("hot_seat_name_1")


def test_each_player_chooses_a_nation_that_the_lobby_does_not_show_to_the_others(qtbot, tmp_path):
    chosen = {"Ann": "Brevane", "Bo": "Drakmoor"}
    with Sofa(qtbot, tmp_path, "Home") as sofa:
        sofa.begin(*chosen)
        sofa.click("game_newworld")
        sofa.click("create_game")
        sofa.find("switch_to_1")
        sofa.set_up(2, width=32, height=32)
        for seat, (name, nation) in enumerate(chosen.items()):
            if seat:
                sofa.click(f"switch_to_{seat}")
                sofa.find("switch_to_0")
            sofa.click("choose_nation")
            sofa.click(f"nation_{nation.lower()}")
            sofa.click("close_nation_picker")
            sofa.wait_for_text("Chosen, and kept secret")
            assert sofa.find("own_nation").text() == f"The nation of {name}"
            sofa.wait(lambda: not sofa.window.findChildren(Dialog), "the picker to go")
            sofa.assert_nothing_left([], *chosen.values())
        sofa.click("start_game")
        for name, nation in chosen.items():
            sofa.wait_for_curtain(f"Pass to {name}")
            sofa.assert_nothing_left([], *chosen.values())
            sofa.lift(name)
            sofa.wait_for_log(f"Your nation: {nation}")
            assert "Press Ready to pass on" in sofa.all_words()
            assert sofa.table.findChild(QWidget, "by_hand").isHidden()
            sofa.ready()


def test_at_a_party_a_player_is_added_in_the_lobby_and_whispers_keep_to_their_own(qtbot, tmp_path):
    with Party(qtbot, tmp_path, Sofa) as party:
        sofa = party.window("Ann")
        sofa.create("Evening", seats=3, turn_seconds=0)
        sofa.click("add_companion")
        sofa.answer("companion_name", "Kim")
        sofa.find("switch_to_1")
        game = {"game_id": sofa.lobby.game_id}
        bob = party.wire("Bob", sofa.lobby.game_id)
        bob.ok("say", **game, text="Lobby word for Ann", to="seat", seat=0)
        sofa.wait_for_chat("Bob to you: Lobby word for Ann")
        sofa.click("switch_to_1")
        sofa.find("switch_to_0")
        sofa.assert_nothing_left([], "word for Ann")
        sofa.click("start_game")
        sofa.wait_for_curtain("Pass to Ann")

        sounds = []
        sofa.window.comforts.sounded.connect(lambda sound, _: sounds.append(sound))
        heard = []
        sofa.window.visit.heard.connect(heard.append)
        bob.ok("say", **game, text="Word for Kim", to="seat", seat=1)
        sofa.wait(lambda: "Word for Kim" in repr(heard), "the whisper to arrive")
        sofa.assert_nothing_left([], "Word for Kim")
        assert "chat" not in sounds

        sofa.press(Key.Key_Return)
        assert sofa.window.visit.sitting is None
        sofa.press(Key.Key_Return, CONTROL)
        sofa.find("frame")
        sofa.wait(lambda: "word for Ann" in sofa.all_words(), "her own whisper")
        sofa.assert_nothing_left([], "Word for Kim")
        things = sofa.strew("Secret of Ann")
        sofa.click("menu")
        sofa.click("draw_curtain")
        sofa.wait_for_curtain("Pass to Kim")
        sofa.assert_nothing_left(things, "Secret of Ann", "word for Ann")
        sofa.lift("Kim")
        sofa.wait_for_log("Word for Kim")
