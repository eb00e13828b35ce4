from dragons_client.games.talisman.header import Header
from shared.games.talisman.edits import standing_plan, with_cast
from shared.games.talisman.plan import Cast
from shared.games.talisman.view import KnownPart, Player
from tests.dragons_client.games.talisman.map import scene


def test_the_header_counts_this_months_casts_and_a_rivals_countdown(qtbot):
    view = scene.view(
        month=14,
        mana=100,
        parts=[KnownPart("held", 1), KnownPart("held", 1), KnownPart("held", 0)],
        players=[Player(0, None, None), Player(1, None, 7)],
    )
    header = Header()
    qtbot.addWidget(header)
    header.present(view, with_cast(standing_plan(view), Cast("mend", 1)), scene.WIZARDS)
    assert (header.month.text(), header.year.text()) == ("February", "Year 1215")
    assert header.mana.value.text() == str(100 - scene.RULES.spells["mend"].mana)
    assert (header.parts.text(), header.countdown.text()) == ("Talisman 1 of 3", "7 months left")
    assert "Held by &lt;b&gt;Bo&lt;/b&gt;" in header.sockets[0].toolTip()
