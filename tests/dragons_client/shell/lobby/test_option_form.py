from PySide6.QtWidgets import QWidget

from dragons_client.shell.lobby.option_form import OptionForm
from shared.games.registry import DECLARATIONS


def test_the_winning_score_shows_only_while_a_score_can_win(qtbot):
    talisman = DECLARATIONS["talisman"]
    form = OptionForm(talisman.options)
    qtbot.addWidget(form)
    for given, shown in (
        ({}, True),
        ({"flagship": True}, False),
        ({"flagship": True, "flagship_victory": "alongside"}, True),
    ):
        form.show_options(talisman.checked({"winning_score": 500, **given}, 4), editable=True)
        assert form.findChild(QWidget, "option_winning_score").isVisibleTo(form) is shown
