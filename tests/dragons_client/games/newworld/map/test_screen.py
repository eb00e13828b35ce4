import threading

import pytest
from msgspec import to_builtins
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dragons_client.games.newworld.battle import attack_dialog
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.resolution import resolve_turn
from dragons_server.games.newworld.sight import charted, update_knowledge
from dragons_server.games.newworld.units.steps import chart_after
from dragons_server.games.newworld.views import view_of, watchers_view
from shared.games.newworld.checking import standing_plan
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.plan import Naming, Plan, Step
from shared.games.newworld.tribes.tribe import TribeSeen
from shared.games.newworld.units.edits import idle_units
from shared.games.newworld.units.moves import CANNOT_WADE, NO_STEPS, SHIPS_KEEP_TO_SEA, SPENT
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_client.games.newworld.bridge import CTRL, RIGHT, SHIFT, Bridge, coast
from tests.dragons_server.games.newworld.builder import play, unit, world_of

Key = Qt.Key


@pytest.fixture
def ids():
    return coast()


@pytest.fixture
def hand(qtbot, ids):
    return Bridge(qtbot, ids.world)


def facing_a_colony(qtbot, *, war):
    ids = coast(war=war)
    colony = add_colony(ids.world, 1, (3, 4), "<b>Rook</b>")
    update_knowledge(ids.world, charted(ids.world))
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.figure(ids.leader))
    hand.click(hand.square((3, 4)), RIGHT)
    return ids, hand, colony


def test_clicks_go_through_a_stack_and_those_that_it_holds(hand, ids):
    chosen = []
    for _ in range(4):
        hand.click(hand.figure(ids.ship))
        chosen += hand.screen.chosen
    assert chosen == [ids.ship, ids.explorer, ids.settler, ids.ship]
    hand.key(Key.Key_Escape)
    assert hand.named("map_help")
    assert not hand.named("unit_card")


def test_a_hover_shows_the_turns_and_the_movement_and_orders_nothing(hand, ids):
    hand.click(hand.figure(ids.rider))
    hand.hover(hand.square((8, 5)))
    assert hand.screen.card.bar.movement == (0, 20, 40)
    assert "10 movement" in hand.screen.surround.square.facts.text()
    assert hand.screen.plan == hand.first


def test_either_button_sends_and_shift_adds_waypoints(hand, ids):
    hand.click(hand.figure(ids.rider))
    hand.click(hand.square((2, 2)))
    assert hand.orders(ids.rider).goal == (2, 2)
    hand.click(hand.square((8, 8)), RIGHT)
    hand.click(hand.square((1, 8)), RIGHT, SHIFT)
    assert (hand.orders(ids.rider).waypoints, hand.orders(ids.rider).goal) == (((8, 8),), (1, 8))
    assert hand.screen.card.progress.text() == "There in 2 turns"


@pytest.mark.parametrize(
    ("who", "area", "why"), [("rider", (12, 8), CANNOT_WADE), ("ship", (3, 1), SHIPS_KEEP_TO_SEA)]
)
def test_an_impossible_move_says_why_and_changes_nothing(hand, ids, who, area, why):
    hand.click(hand.figure(getattr(ids, who)))
    hand.click(hand.square(area), RIGHT)
    assert hand.refused_only(why)


def test_a_group_is_sent_together(hand, ids):
    hand.click(hand.figure(ids.rider))
    hand.click(hand.figure(ids.leader), modifiers=CTRL)
    hand.click(hand.square((2, 2)), RIGHT)
    assert hand.orders(ids.rider).goal == hand.orders(ids.leader).goal == (2, 2)


def test_a_unit_is_chosen_and_sent_by_keys_alone(hand, ids):
    hand.key(Key.Key_Up)
    hand.key(Key.Key_Down)
    hand.key(Key.Key_Return)
    assert hand.screen.chosen == [ids.rider]
    hand.key(Key.Key_Down)
    hand.key(Key.Key_Space)
    assert hand.orders(ids.rider).goal == (6, 6)


def test_the_panel_gives_missions_and_the_switches_keep_them(hand, ids):
    hand.click(
        (
            hand.screen.bar.viewport(),
            hand.screen.bar.visualItemRect(hand.screen.bar.item_of(ids.ship)).center(),
        )
    )
    assert not hand.named("mission_found").isEnabled()
    hand.press("mission_explore")
    hand.press("carry_on")
    hand.press("halt_missions")
    assert (hand.orders(ids.ship).mission, hand.orders(ids.ship).carry_on) == ("explore", False)
    assert hand.screen.plan.halted
    assert "stopped" in hand.named("map_prompt").text()
    hand.key(Key.Key_H)
    hand.key(Key.Key_W)
    assert not hand.screen.plan.halted
    assert hand.orders(ids.ship).mission == "wait"


def test_founding_shows_the_site_first_and_takes_a_name(hand, ids):
    hand.click(hand.row(ids.settler))
    hand.key(Key.Key_F)
    card = hand.screen.surround.square
    hand.hover(hand.square((11, 7)))
    assert card.fault.text() == "A colony must be founded on flat land."
    hand.click(hand.square((11, 7)))
    assert hand.refused_only(card.fault.text())
    hand.hover(hand.square((8, 2)))
    assert card.site.figures["farm"].text().startswith("up to +")
    assert card.site.figures["dock"].text() == "can be built"
    hand.click(hand.square((8, 2)))
    hand.named("colony_name_field").setText("a\u200b")
    assert not hand.named("found_confirm").isEnabled()
    hand.named("colony_name_field").clear()
    QTest.keyClicks(hand.window.focusWidget(), " Fox  Bay")
    hand.key(Key.Key_Return)
    orders = hand.orders(ids.settler)
    assert (orders.mission, orders.goal, orders.name) == ("found", (8, 2), "Fox Bay")
    assert hand.screen.armed is None


def test_a_leader_with_no_settler_is_told_so_at_once(hand, ids):
    hand.click(hand.figure(ids.leader))
    hand.press("mission_found")
    assert hand.refused_only("A leader needs a settler to found a colony.")


def test_an_attack_shows_odds_that_were_found_off_the_ui_thread(qtbot, monkeypatch):
    threads, real = [], attack_dialog.odds
    monkeypatch.setattr(
        attack_dialog, "odds", lambda *a: threads.append(threading.current_thread()) or real(*a)
    )
    ids, hand, colony = facing_a_colony(qtbot, war=True)
    qtbot.waitUntil(lambda: hand.named("attack_odds").text() == "About 0% to win")
    assert threads != [threading.main_thread()]
    assert hand.screen.plan == hand.first
    hand.press("attack_take")
    assert (hand.orders(ids.leader).mission, hand.orders(ids.leader).target) == ("take", colony.id)


def test_war_is_asked_about_and_enter_does_not_declare_it(qtbot):
    ids, hand, _ = facing_a_colony(qtbot, war=False)
    assert hand.named("attack_dialog").title.text() == "War with Henrik?"
    hand.key(Key.Key_Return)
    assert hand.screen.plan == hand.first
    hand.click(hand.square((3, 4)), RIGHT)
    hand.press("attack_declare")
    assert hand.screen.plan.war == (1,)
    assert hand.orders(ids.leader).goal == (4, 4)
    assert not hand.refusals


def test_a_square_tells_of_its_tribe_and_a_village_can_be_destroyed(qtbot, ids):
    ids.world.nations[0].seen_tribes[99] = TribeSeen(99, "Oru", (2, 2), 2, "friendly", 3)
    hand = Bridge(qtbot, ids.world)
    hand.hover(hand.square((3, 2)))
    assert "Land of the Oru · Friendly" in hand.screen.surround.square.facts.text()
    hand.click(hand.figure(ids.rider))
    hand.key(Key.Key_D)
    hand.click(hand.square((2, 2)))
    hand.key(Key.Key_Return)
    assert (hand.orders(ids.rider).mission, hand.orders(ids.rider).target) == ("destroy", 99)


def test_keys_step_until_the_allowance_is_spent(hand, ids):
    hand.click(hand.figure(ids.leader))
    hand.key(Key.Key_7, Qt.KeyboardModifier.KeypadModifier)
    for _ in range(4):
        hand.key(Key.Key_Left, CTRL)
    assert [step.area for step in hand.screen.plan.steps] == [(4, 3), (3, 3), (2, 3), (1, 3)]
    assert hand.unit(ids.soldier).area == (1, 3)
    assert hand.refusals == [SPENT]


def test_step_now_follows_the_path_as_far_as_the_allowance_goes(hand, ids):
    hand.click(hand.figure(ids.leader))
    hand.click(hand.square((0, 4)))
    hand.press("step_now")
    assert hand.unit(ids.leader).area == (1, 4)
    assert hand.orders(ids.leader).goal == (0, 4)
    assert hand.screen.card.bar.movement == (40, 0, 5)


def test_a_walk_into_the_unknown_waits_for_each_sight_of_the_land(qtbot):
    ids = coast(known=False)
    update_knowledge(ids.world, charted(ids.world))
    hand = Bridge(qtbot, ids.world)
    screen = hand.screen
    hand.click(hand.figure(ids.leader))
    hand.key(Key.Key_S)
    hand.click(hand.square((2, 4)))
    for made in (1, 2, 3):
        qtbot.waitUntil(lambda made=made: len(screen.plan.steps) >= made)
        assert len(screen.plan.steps) == made
        chart = chart_after(ids.world, 0, screen.plan.steps)
        screen.present(replace(screen.view, chart=chart), screen.plan, screen.seats)
        screen.plan_edited.disconnect()
        screen.plan_edited.connect(lambda plan: screen.present(screen.view, plan, screen.seats))
    assert hand.unit(ids.leader).area == (2, 4)
    assert hand.orders(ids.leader).mission == "wait"


def test_no_step_goes_onto_a_known_enemy(qtbot):
    ids = coast(war=True)
    unit(ids.world, 1, "infantry", (4, 4))
    update_knowledge(ids.world, charted(ids.world))
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.figure(ids.leader))
    hand.key(Key.Key_Left, CTRL)
    assert hand.refused_only("An enemy holds that square.")


def test_a_game_without_steps_offers_none(qtbot):
    ids = coast(steps=False)
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.figure(ids.rider))
    assert not hand.named("step_now")
    hand.key(Key.Key_Left, CTRL)
    assert hand.refused_only(NO_STEPS)


def test_a_ship_lands_all_where_the_player_points_and_may_then_step_away(hand, ids):
    hand.click(hand.figure(ids.ship))
    hand.press("unit_land")
    hand.click(hand.square((9, 3)))
    hand.key(Key.Key_Right, CTRL)
    assert [hand.unit(each).area for each in (ids.explorer, ids.settler)] == [(9, 3), (9, 3)]
    assert hand.screen.plan.steps[-1] == Step(ids.ship, (11, 4))
    assert not hand.refusals


def test_the_finder_names_a_landmark(hand):
    screen = hand.screen
    screen.plan_edited.disconnect()
    screen.plan_edited.connect(lambda plan: screen.present(screen.view, plan, screen.seats))
    marks = KnownLandmark("peak", (1, 1), 30, 1), KnownLandmark("peak", (2, 7), 30, 0)
    screen.present(replace(screen.view, landmarks=marks), screen.plan, screen.seats)
    hand.press("name_landmark")
    QTest.keyClicks(hand.window.focusWidget(), "Old Tooth")
    hand.key(Key.Key_Return)
    assert screen.plan.namings == (Naming((2, 7), "Old Tooth"),)
    assert not hand.named("name_landmark")
    screen.name_landmark((2, 7))
    assert hand.named("landmark_name_field").text() == "Old Tooth"


def test_a_click_on_an_own_colony_opens_it(qtbot, ids):
    colony = add_colony(ids.world, 0, (2, 7))
    hand = Bridge(qtbot, ids.world)
    with qtbot.waitSignal(hand.screen.colony_wanted, check_params_cb=lambda wanted: wanted == colony.id):
        hand.click(hand.square((2, 7)))


def test_the_map_pans_by_drag_and_at_its_edge(qtbot, hand):
    land = hand.screen.land
    land.look_at(6.5, 5, 100)
    hand.drag(hand.square((4, 6)), hand.square((5, 6)))
    assert land.camera.x == pytest.approx(5.5)
    hand.hover((land, QPoint(land.width() - 3, land.height() // 2)))
    qtbot.waitUntil(lambda: land.camera.x > 6)
    assert hand.screen.plan == hand.first


def test_the_screen_fits_a_small_window_with_a_unit_chosen(hand, ids):
    hand.click(hand.row(ids.soldier))
    assert hand.screen.minimumSizeHint().height() <= 600


def test_a_waiting_ship_ferries_a_passenger_who_is_sent_inland(qtbot, ids):
    for each in (ids.ship, ids.explorer, ids.settler):
        ids.world.units[each].area = (12, 4)
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.row(ids.explorer))
    hand.click(hand.square((8, 7)))
    resolve_turn(ids.world, [hand.screen.plan, Plan()])
    assert ids.world.units[ids.explorer].area == (8, 7)


def test_the_site_by_a_river_and_woods_is_starred_first(qtbot):
    world = world_of(*("." * 12,) * 3, *("." * 9 + "rff",) * 4, *("." * 12,) * 3)
    unit(world, 0, "settler", (6, 5))
    hand = Bridge(qtbot, world)
    hand.key(Key.Key_F)
    assert hand.screen.land.stars[0][0] >= 8
    hand.key(Key.Key_Escape)
    assert not hand.screen.land.stars


def test_a_watcher_sees_the_map_and_commands_nothing(qtbot, ids):
    hand = Bridge(qtbot, ids.world)
    view = watchers_view(ids.world, everything=True)
    hand.screen.present(view, hand.first, hand.screen.seats)
    hand.click(hand.figure(ids.leader))
    assert hand.screen.card.facts.text().startswith("Isabel")
    assert not hand.named("mission_go").isEnabled()
    hand.click(hand.square((2, 2)), RIGHT)
    assert hand.refused_only("You are only watching.")


def test_a_walk_that_can_get_no_nearer_leaves_no_mission_behind(qtbot):
    world = world_of(*("..o....",) * 5)
    scout = unit(world, 0, "explorer", (5, 2)).id
    hand = Bridge(qtbot, world)
    hand.key(Key.Key_S)
    hand.click(hand.square((0, 2)))
    qtbot.waitUntil(lambda: hand.orders(scout).mission == "wait")
    assert hand.unit(scout).area == (3, 2)


def test_a_unit_told_to_wait_is_not_idle_in_this_turn_or_the_next(hand, ids):
    assert ids.rider in [each.id for each in idle_units(hand.screen.view, hand.screen.plan)]
    hand.click(hand.figure(ids.rider))
    hand.key(Key.Key_W)
    assert ids.rider not in [each.id for each in idle_units(hand.screen.view, hand.screen.plan)]
    play(ids.world, to_builtins(hand.screen.plan, str_keys=True))
    view = view_of(ids.world, 0)
    idle = [each.id for each in idle_units(view, standing_plan(view))]
    assert ids.leader in idle
    assert ids.rider not in idle


def test_a_laden_ship_that_steps_into_the_unknown_stops_at_its_first_landfall(qtbot):
    world = world_of(*["." * 4 + "~" * 8] * 9, known=False)
    ship = unit(world, 0, "ship", (5, 4))
    unit(world, 0, "settler", ship.area, holder=ship)
    update_knowledge(world, charted(world))
    hand = Bridge(qtbot, world)
    hand.key(Key.Key_S)
    hand.click(hand.square((0, 4)))
    assert hand.unit(ship.id).area[0] == 4
    assert hand.orders(ship.id).mission == "wait"


@pytest.mark.parametrize(("attitude", "warning"), [("hostile", ", by hostile land"), ("friendly", "")])
def test_a_way_through_a_hostile_range_says_so(qtbot, ids, attitude, warning):
    ids.world.nations[0].seen_tribes[99] = TribeSeen(99, "Oru", (2, 2), 2, attitude, 3)
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.figure(ids.leader))
    hand.click(hand.square((3, 4)))
    assert hand.screen.card.progress.text() == "There this turn" + warning


def test_a_settler_in_a_colony_is_shown_a_site_that_enter_takes(qtbot):
    world = world_of(*["." * 40] * 5)
    add_colony(world, 0, (2, 2), "Ashby")
    settler = unit(world, 0, "settler", (2, 2)).id
    hand = Bridge(qtbot, world)
    hand.screen.land.zoom_by(3)
    hand.screen.centre_on((2, 2))
    for key in (Key.Key_F, Key.Key_Return, Key.Key_Return):
        hand.key(key)
    assert hand.orders(settler).mission == "found"
    assert not hand.refusals


def test_a_ship_sent_to_a_shore_makes_for_the_water_beside_it(hand, ids):
    hand.click(hand.row(ids.ship))
    hand.click(hand.square((9, 8)))
    assert (hand.orders(ids.ship), hand.refusals) == (UnitOrders("go", (10, 7)), [])


def test_a_settler_at_sea_is_pointed_to_a_site_and_not_refused_its_own_square(hand, ids):
    hand.click(hand.row(ids.settler))
    hand.key(Qt.Key.Key_F)
    assert hand.screen.land.pointing.cell in hand.screen.land.stars


@pytest.mark.parametrize("steps", [True, False])
def test_the_help_tells_of_stepping_only_where_the_game_allows_it(qtbot, steps):
    hand = Bridge(qtbot, coast(steps=steps).world)
    card = hand.screen.surround.help
    assert any("Step now" in each.text() for each in card.findChildren(QLabel) if each.isVisible()) == steps
