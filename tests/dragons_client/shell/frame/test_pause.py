from msgspec.structs import replace
from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.shell.frame.pause import PauseNote
from shared.protocol.codes import Control, Pause
from shared.protocol.messages import GameState
from tests.dragons_client.shell.frame.rig import lobby, seat


def test_a_player_by_file_is_not_named_among_those_who_are_missing(qtbot):
    dropped = replace(seat("Bo"), connected=False)
    by_file = replace(seat("Cy"), connected=False, controller=Control.FILE)
    qtbot.addWidget(window := QWidget())
    note = PauseNote(live=False)
    note.setParent(window)
    note.show_lobby(lobby(state=GameState.PAUSED, pause=Pause.ERROR, seats=[seat("Ann"), dropped, by_file]))
    assert "Not here: Bo" in [label.text() for label in note.findChildren(QLabel)]
