import pytest
from msgspec.structs import replace

from shared.protocol.messages import Announcement
from tests.dragons_client.shell.frame.rig import lobby, seat, shown_rig


@pytest.mark.parametrize(
    ("connected", "last_word"), [(True, "Bo is back."), (False, "Bo has left the game.")]
)
def test_a_return_that_was_missed_while_cut_off_is_told_once(qtbot, connected, last_word):
    rig = shown_rig(qtbot)
    rig.hear(Announcement(game_id=7, code="left", seat=1, name="Bo", message=""))
    rig.sitting.interrupt()
    for _ in range(2):
        rig.hear(lobby(seats=[seat("Ann"), replace(seat("Bo"), connected=connected)]))
    assert rig.log()[0] == ("1", last_word)
    assert len(rig.log()) == 1 + connected
