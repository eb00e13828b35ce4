from PySide6.QtCore import Qt

from dragons_client.games.newworld.glory.score.activities import way_to_win
from dragons_client.games.newworld.scenarios.articles import ScenarioTopics
from dragons_server.games.newworld.game import GAME
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_client.games.newworld.sitting import Sitting
from tests.dragons_server.games.newworld.scenarios.fleets import flagship, fleets, sink


def test_an_order_past_the_leash_is_flagged_and_one_click_takes_it_back(qtbot):
    world = fleets()
    sitting, ship = Sitting(qtbot, world), flagship(world, 0)
    table = sitting.table
    assert table.herald.briefing.isVisible()
    assert any("squares from home" in each.text for each in ScenarioTopics(table.view).briefs()[0].entries)
    table.herald.briefing.dismiss()
    sitting.edit(units=table.plan.units | {ship.id: UnitOrders("go", (16, 4))})
    assert not table.herald.alarm.isVisible()
    sitting.edit(units=table.plan.units | {ship.id: UnitOrders("go", (17, 4))})
    assert table.herald.alarm.isVisible()
    qtbot.mouseClick(table.herald.alarm.button, Qt.MouseButton.LeftButton)
    assert (table.plan.units[ship.id].mission, table.herald.alarm.isVisible()) == ("wait", False)


def test_no_score_is_said_to_win_where_only_the_last_flagship_does():
    ways = [way_to_win(GAME.view(fleets(victory=victory), 0)) for victory in ("only", "alongside")]
    assert ["score" in way for way in ways] == [False, True]


def test_the_ranks_list_the_victors_spoils_and_the_loser_is_told_why_it_is_out(qtbot):
    world = fleets()
    sink(world, 1, by=0)
    victor, loser = (Sitting(qtbot, world, GAME.events(world, seat), seat) for seat in (0, 1))
    victor.table.herald.open_ranks()
    assert victor.table.herald.ranks.spoils.rows[0].detail.startswith("one colony, one unit")
    assert "Isabel has destroyed your flagship" in loser.table.herald.downfall()
