import pytest
from PySide6.QtCore import QPoint, Qt

from dragons_client.games.newworld.units.directory import DirectoryScreen
from dragons_server.games.newworld.colonies.founding import add_colony
from shared.games.newworld.units.unit import UnitOrders
from tests.dragons_client.games.newworld.bridge import CTRL, RIGHT, Bridge, coast
from tests.dragons_server.games.newworld.builder import unit

Key = Qt.Key


@pytest.fixture
def ids():
    return coast()


@pytest.fixture
def hand(qtbot, ids):
    return Bridge(qtbot, ids.world)


@pytest.fixture
def tab(qtbot, ids):
    return Bridge(qtbot, ids.world, DirectoryScreen)


def test_a_drag_in_the_tree_loads_and_the_tree_shows_it(tab, ids):
    tab.drag(tab.row(ids.rider), tab.row(ids.leader))
    assert tab.unit(ids.rider).holder == ids.leader
    row = tab.screen.tree.itemAt(tab.row(ids.rider)[1])
    assert (row.parent().text(0), row.parent().text(2)) == ("Leader", "2/6")


def test_a_drag_below_the_tree_sets_down(tab, ids):
    viewport = tab.screen.tree.viewport()
    tab.drag(tab.row(ids.explorer), (viewport, QPoint(60, viewport.height() - 30)))
    assert (tab.unit(ids.explorer).holder, tab.unit(ids.explorer).area[0]) == (None, 9)


@pytest.mark.parametrize(
    ("who", "onto", "why"),
    [
        ("rider", "ship", "That is more than one square away."),
        ("soldier", "rider", "Only leaders and ships hold other units."),
        ("ship", "leader", "It cannot hold a unit of that kind."),
    ],
)
def test_a_refused_drop_says_why_before_and_after_and_changes_nothing(tab, ids, who, onto, why):
    start, end = tab.row(getattr(ids, who)), tab.row(getattr(ids, onto))
    tab.carry(start, end)
    assert tab.screen.dragging.verdict.text() == why
    tab.let_go(start, end)
    assert tab.refused_only(why)
    assert not tab.named("drag_tag")


def test_escape_gives_up_a_drag(tab, ids):
    start, end = tab.row(ids.rider), tab.row(ids.leader)
    tab.carry(start, end)
    tab.key(Key.Key_Escape)
    tab.let_go(start, end)
    assert tab.screen.plan == tab.first


def test_cut_and_paste_load_and_l_sets_down(tab, ids):
    tab.click(tab.row(ids.rider))
    tab.key(Key.Key_X, CTRL)
    tab.key(Key.Key_Up)
    tab.key(Key.Key_V, CTRL)
    assert tab.unit(ids.rider).holder == ids.leader
    tab.key(Key.Key_Down)
    tab.key(Key.Key_L)
    assert tab.unit(ids.rider).holder is None
    assert not tab.refusals


def test_a_command_that_needs_a_square_is_passed_to_the_map(qtbot, tab, ids):
    tab.click(tab.row(ids.settler))
    with qtbot.waitSignal(tab.screen.aim_wanted) as wanted:
        tab.press("mission_found")
    assert wanted.args == [[ids.settler], "found"]


def test_a_group_is_dragged_from_the_tree_to_the_shore(hand, ids):
    hand.click(hand.row(ids.explorer))
    hand.click(hand.row(ids.settler), modifiers=CTRL)
    hand.drag(hand.row(ids.settler), hand.square((9, 5)))
    assert [hand.unit(each).area for each in (ids.explorer, ids.settler)] == [(9, 5), (9, 5)]


def test_a_unit_dragged_back_aboard_has_lost_nothing(hand, ids):
    hand.drag(hand.row(ids.explorer), hand.square((9, 4)))
    assert hand.unit(ids.explorer).spent == 10
    hand.drag(hand.figure(ids.explorer), hand.figure(ids.ship))
    assert hand.screen.plan == hand.first


def test_a_drop_far_inland_sends_the_unit(hand, ids):
    hand.drag(hand.row(ids.explorer), hand.square((2, 2)))
    assert (hand.orders(ids.explorer).goal, hand.screen.plan.transfers) == ((2, 2), ())


def test_a_drop_in_the_sea_is_refused(hand, ids):
    hand.drag(hand.row(ids.explorer), hand.square((11, 4)))
    assert hand.refused_only("A unit can only be set down on known land.")


def test_a_drag_on_the_map_loads_and_ends_the_mission(hand, ids):
    hand.drag(hand.figure(ids.rider), hand.square((1, 1)))
    assert hand.orders(ids.rider).mission == "go"
    hand.drag(hand.figure(ids.rider), hand.figure(ids.leader))
    assert (hand.unit(ids.rider).holder, hand.orders(ids.rider).mission) == (ids.leader, "wait")


def test_a_laden_ship_dragged_to_the_shore_lands_all(hand, ids):
    hand.drag(hand.figure(ids.ship), hand.square((9, 4)))
    assert [hand.unit(each).area for each in (ids.ship, ids.explorer, ids.settler)] == [
        (10, 4),
        (9, 4),
        (9, 4),
    ]


def test_a_right_click_on_a_ship_boards_it(qtbot, ids):
    scout = unit(ids.world, 0, "explorer", (9, 3)).id
    hand = Bridge(qtbot, ids.world)
    hand.click(hand.figure(scout))
    hand.click(hand.figure(ids.ship), RIGHT)
    assert hand.unit(scout).holder == ids.ship


def test_a_leader_gathers_soldiers_and_leaves_explorers(qtbot, ids):
    scout = unit(ids.world, 0, "explorer", (4, 4)).id
    tab = Bridge(qtbot, ids.world, DirectoryScreen)
    tab.click(tab.row(ids.leader))
    tab.press("unit_gather")
    assert (tab.unit(ids.rider).holder, tab.unit(scout).holder) == (ids.leader, None)


def test_join_asks_which_of_two_holders(qtbot, ids):
    second = unit(ids.world, 0, "leader", (7, 5)).id
    tab = Bridge(qtbot, ids.world, DirectoryScreen)
    tab.click(tab.row(ids.rider))
    tab.key(Key.Key_B)
    tab.key(Key.Key_Tab)
    tab.key(Key.Key_Return)
    assert tab.unit(ids.rider).holder == second


def test_the_directory_has_room_for_where_a_unit_is_and_where_it_goes(qtbot, ids):
    add_colony(ids.world, 0, (3, 4), "Saint Brendan")
    ids.world.units[ids.rider].orders = UnitOrders("go", (2, 2))
    tab = Bridge(qtbot, ids.world, DirectoryScreen)
    tree = tab.screen.tree
    row, columns = tree.item_of(ids.rider), range(tree.columnCount())
    assert (row.text(4), row.text(5)) == ("Near Saint Brendan", "Go: Near Saint Brendan")
    assert all(tree.columnWidth(each) >= tree.sizeHintForColumn(each) for each in columns)
    assert tree.header().length() <= tree.viewport().width()
