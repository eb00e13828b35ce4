import pytest
from PySide6.QtWidgets import QLabel, QWidget

from dragons_client.games.talisman.how_to_play import TalismanHowToPlay
from tests.dragons_server.games.talisman.builder import Tiny


@pytest.mark.parametrize(("victory", "hunt"), [("only", "Hunt flagships"), ("alongside", "Hunt the parts")])
def test_a_new_player_is_sent_after_what_can_win(qtbot, victory, hunt):
    stage = QWidget()
    qtbot.addWidget(stage)
    card, view = TalismanHowToPlay(stage), Tiny().scenarios(flagship=True, flagship_victory=victory).view()
    for _ in range(2):
        card.present(view)
    texts = [label.text() for label in card.findChildren(QLabel)]
    assert [text for text in texts if text.startswith("Hunt")] == [hunt]
    assert "Learn spells" in texts
