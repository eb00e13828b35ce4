import dataclasses

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dragons_server.games.newworld.colonies.founding import add_colony
from shared.games.newworld.colonies.events import BuildingRaised
from shared.games.newworld.events import OrderFailed
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Step
from shared.games.newworld.units.findings import Findings
from shared.games.newworld.units.moves import ALL_EXPLORED
from shared.games.newworld.units.unit import UnitOrders
from shared.protocol.messages import Revealed
from tests.dragons_client.games.bare_frame import raw
from tests.dragons_client.games.newworld import scenes
from tests.dragons_client.games.newworld.log.test_news import battle
from tests.dragons_client.games.newworld.sitting import Sitting
from tests.dragons_server.games.newworld.builder import play, unit, world_of

HOME = (6, 6)


@pytest.fixture
def world():
    world = world_of(last_turn=2)
    add_colony(world, 0, HOME, "Ashby")
    add_colony(world, 1, (13, 14), "Fairhaven")
    unit(world, 0, "explorer", (2, 2))
    unit(world, 0, "explorer", (10, 3))
    return world


def test_a_bad_order_is_refused_in_words_and_changes_nothing(qtbot, world):
    sitting = Sitting(qtbot, world)
    sitting.edit(units={min(world.units): UnitOrders("go", (18, 2))})
    assert sitting.log[0].text.endswith("That unit cannot cross water without a ship.")
    assert not sitting.plans


def test_undo_takes_back_orders_but_never_a_step(qtbot, world):
    sitting, (first, second) = Sitting(qtbot, world), world.units
    step, table = Step(first, (3, 2)), sitting.table
    sitting.edit(units={second: UnitOrders("explore")})
    sitting.edit(steps=(step,))
    assert sitting.steps == [(step,)]
    sitting.click("undo")
    assert (table.plan.steps, table.plan.units[second].mission) == ((step,), "wait")
    assert not sitting.find("undo").isEnabled()
    sitting.click("redo")
    assert (table.plan.steps, table.plan.units[second].mission) == ((step,), "explore")
    assert [(line.text, line.fleeting) for line in sitting.log] == [("A quiet turn.", True)]


def test_what_a_step_reveals_reaches_the_map_and_keeps_the_undo(qtbot):
    world = world_of(known=False)
    unit(world, 0, "settler", (2, 2))
    sitting = Sitting(qtbot, world)
    sitting.edit(halted=True)
    sitting.table.show_revealed(
        Revealed(game_id=1, turn=world.turn, findings=raw(Findings((), ((5, 5, Terrain.FOREST),))))
    )
    assert sitting.table.map.view.chart.terrain_at((5, 5)) == Terrain.FOREST
    sitting.click("undo")
    assert not sitting.table.plan.halted


def test_warnings_badge_the_tabs_and_lead_to_a_cure(qtbot, world):
    sitting = Sitting(qtbot, world)
    table, chosen = sitting.table, []
    assert sitting.badges == {"colonies": True, "units": True}
    for _ in range(3):
        qtbot.keyClick(sitting.window.focusWidget(), Qt.Key.Key_N)
        chosen += table.map.chosen
    assert chosen == [*world.units, next(iter(world.units))]
    sitting.click("open_warnings")
    sitting.click("remedy_idle")
    assert not sitting.badges["units"]
    sitting.click("show_queues")
    assert (table.current, sitting.tabs[-1]) == (table.colony, "colonies")


def test_the_log_leads_to_the_colony_and_to_the_battle(qtbot, world):
    sitting, fought = Sitting(qtbot, world), []
    sitting.table.fought.connect(lambda: fought.append(True))
    sitting.show([BuildingRaised("Ashby", (7, 6), "mill", 1), battle(0, 0)])
    sitting.log[1].follow()
    assert sitting.table.current is sitting.table.colony
    sitting.log[0].follow()
    assert sitting.table.viewer.isVisible()
    assert fought


def test_the_header_foretells_the_stores_and_a_lost_colony_closes_its_screen(qtbot, world):
    sitting, colony = Sitting(qtbot, world), world.colonies_of(0)[0]
    wood, before = sitting.find("header_wood"), colony.stores.wood
    shown = wood.value.text(), wood.caption.text()
    play(world)
    assert shown == (str(before), f"+{colony.stores.wood - before}")
    sitting.click("next_colony")
    colony.seat = 1
    sitting.show()
    assert sitting.table.current is sitting.table.colonies


def test_the_ending_names_the_winner_and_the_map_and_takes_no_more_orders(qtbot, world):
    sitting = Sitting(qtbot, world)
    world.nations[0].landmark_points = 500
    play(world)
    play(world)
    sitting.show()
    sitting.table.show_outcome(world.outcome)
    assert sitting.find("ending_title").text() == "Victory"
    assert f"You win with {world.outcome.scores[0]} points." in sitting.table.ending.how.text()
    assert sitting.find("map_code").text() == str(world.code)
    sitting.edit(halted=True)
    assert not sitting.plans
    assert "only watching" in sitting.log[0].text


def test_a_spectator_can_open_every_tab_and_take_over_a_bot(qtbot, world):
    seats = scenes.seats(2)
    seats[1] = dataclasses.replace(seats[1], controller="bot")
    sitting, wanted = Sitting(qtbot, world, seat=None, seats=seats), []
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
        sitting.window.grab()
    sitting.table.take_over_wanted.connect(wanted.append)
    sitting.click("sidelines_open")
    sitting.click("take_over")
    assert wanted == [1]
    assert not sitting.find("rail").isVisible()


def test_explorers_with_nothing_left_to_explore_are_not_nagged_about(qtbot, world):
    done = [OrderFailed(each.id, each.kind, each.area, ALL_EXPLORED) for each in world.units.values()]
    for each in world.units.values():
        each.orders = UnitOrders("wait", each.area)
    sitting = Sitting(qtbot, world, done)
    assert [line.text for line in sitting.log] == ["Explorer ×2 found no more to explore."]
    assert "units" not in sitting.badges


def test_a_player_who_goes_out_is_told_why_as_their_own_fall(qtbot):
    world = world_of(teams=(0, 1, 2))
    for seat in (1, 2):
        unit(world, seat, "settler", (seat, 1))
    sitting = Sitting(qtbot, world)
    play(world)
    sitting.show(world.nations[0].events, seat=None)
    assert sitting.table.fallen.isVisible()
    assert "no settler" in sitting.table.fallen.cause.text()
    assert sitting.log[0].text.startswith("You are out")


def test_no_tab_opens_a_window_of_its_own(qtbot, world):
    sitting = Sitting(qtbot, world)
    before = {each for each in QApplication.topLevelWidgets() if each.isVisible()}
    for tab in sitting.table.tabs():
        sitting.table.open_tab(tab.key)
    assert {each for each in QApplication.topLevelWidgets() if each.isVisible()} == before


def test_the_button_beside_the_map_chooses_an_idle_unit(qtbot, world):
    sitting = Sitting(qtbot, world)
    sitting.click("choose_idle")
    assert sitting.table.map.chosen == [next(iter(world.units))]


@pytest.mark.parametrize("seat", [0, None])
def test_only_a_spectator_is_told_why_the_map_is_blank(qtbot, world, seat):
    sitting = Sitting(qtbot, world, seat=seat)
    note = sitting.table.map.findChild(QWidget, "blank_map_note")
    assert note.isVisible() == (seat is None)
