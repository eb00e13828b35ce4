import pytest
from PySide6.QtGui import QGuiApplication

from shared.games.outcome import Outcome
from shared.games.talisman.edits import with_research
from shared.games.talisman.plan import Research
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.sitting import Sitting


def ended(qtbot, winners, ended_by="talisman"):
    sitting = Sitting(qtbot, scene.view(map_code="ABC-123"))
    sitting.table.show_outcome(
        Outcome(ended_by, winners, [2, 1, 4, 3], [50, 900, 0, 20], [None, None, 2, None])
    )
    return sitting


@pytest.mark.parametrize(
    ("winners", "ended_by", "title", "how"),
    [
        ([0], "talisman", "Victory", "The Talisman is whole again.\nYou win after 3 months."),
        ([1], "last_standing", "Defeat", "Every rival realm has fallen.\n<b>Bo</b> wins in month 3."),
        ([0, 3], "novelty", "Victory", "The game is over.\nYou share the victory with Di in month 3."),
        ([], "last_standing", "Defeat", "No realm is left standing, and nobody wins."),
    ],
)
def test_the_ending_says_who_won_and_how(qtbot, winners, ended_by, title, how):
    ending = ended(qtbot, winners, ended_by).table.ending
    assert ending.isVisible()
    assert (ending.title.text(), ending.how.text()) == (title, how)


def test_the_ending_ranks_everyone_and_hands_over_the_map_code(qtbot):
    sitting = ended(qtbot, [1])
    standings = sitting.table.ending.standings
    assert [standings.item(row).text() for row in range(standings.count())] == [
        "1. <b>Bo</b>, score 900: victorious",
        "2. Ada, score 50: stood to the end",
        "3. Di, score 20: stood to the end",
        "4. Cy, score 0: fell in month 2",
    ]
    sitting.click("copy_map_code")
    assert QGuiApplication.clipboard().text() == "ABC-123"


def test_after_the_end_one_may_look_around_but_give_no_orders(qtbot):
    sitting = ended(qtbot, [1])
    sitting.click("ending_stay")
    sitting.table.map.plan_edited.emit(with_research(sitting.table.plan, Research(gold=10)))
    assert not sitting.plans
    assert "no orders" in sitting.log[0].text
    sitting.click("sidelines_open")
    with qtbot.waitSignal(sitting.table.leave_wanted):
        sitting.click("ending_leave")
