import pytest

from shared.games.newworld.events import OrderFailed
from shared.games.newworld.plan import Transfer
from tests.dragons_server.games.newworld.builder import checked, play, told, unit, world_of


def shore():
    world = world_of()
    unit(world, 1, "settler", (0, 0))
    return world, unit(world, 0, "ship", (16, 8))


def reasons(world, *transfers):
    return [each.reason for each in checked(world, 0, {"transfers": transfers})[1]]


def test_a_leader_boards_and_lands_with_all_that_it_holds():
    world, ship = shore()
    leader, settler = unit(world, 0, "leader", (15, 8)), unit(world, 0, "settler", (14, 8))
    play(world, {"transfers": [Transfer(settler.id, leader.id)]})
    play(world, {"transfers": [Transfer(leader.id, ship.id)]})
    assert (leader.holder, settler.holder, settler.area) == (ship.id, leader.id, (16, 8))
    play(world, {"transfers": [Transfer(leader.id, area=(15, 7))]})
    assert (leader.holder, settler.holder, settler.area) == (None, leader.id, (15, 7))


@pytest.mark.parametrize(
    ("kind", "holder", "area", "reason"),
    [
        ("settler", "infantry", (15, 8), "Only leaders and ships"),
        ("leader", "leader", (15, 8), "of that kind"),
        ("ship", "ship", (16, 8), "of that kind"),
        ("settler", "leader", (13, 8), "more than one square"),
    ],
)
def test_a_refused_load_says_why(kind, holder, area, reason):
    world, _ = shore()
    transfer = Transfer(unit(world, 0, kind, (15, 8)).id, unit(world, 0, holder, area).id)
    plan, [dropped] = checked(world, 0, {"transfers": [transfer]})
    assert reason in dropped.reason
    assert plan.transfers == ()


@pytest.mark.parametrize(
    ("area", "reason"), [(None, "known land"), ((17, 8), "known land"), ((14, 8), "away")]
)
def test_a_refused_landing_says_why(area, reason):
    world, ship = shore()
    settler = unit(world, 0, "settler", ship.area, holder=ship)
    [given] = reasons(world, Transfer(settler.id, area=area))
    assert reason in given


@pytest.mark.parametrize(
    ("kind", "level", "room"), [("leader", 1, 6), ("leader", 2, 8), ("ship", 1, 8), ("ship", 2, 12)]
)
def test_room_grows_with_level(kind, level, room):
    world, _ = shore()
    holder = unit(world, 0, kind, (16, 2) if kind == "ship" else (15, 2), level)
    transfers = [Transfer(unit(world, 0, "infantry", (15, 2)).id, holder.id) for _ in range(13)]
    assert len(checked(world, 0, {"transfers": transfers})[0].transfers) == room


def test_a_full_ship_cannot_be_overloaded_through_its_leader():
    world, ship = shore()
    leader = unit(world, 0, "leader", ship.area, holder=ship)
    aboard = [unit(world, 0, "infantry", ship.area, holder=ship) for _ in range(7)]
    ashore = unit(world, 0, "infantry", (15, 8))
    assert reasons(world, Transfer(ashore.id, leader.id)) == ["The ship has no room for that."]
    assert reasons(world, Transfer(aboard[0].id, leader.id)) == []


def test_handing_a_unit_along_takes_its_movement():
    world, _ = shore()
    soldier = unit(world, 0, "infantry", (5, 5))
    transfers = [Transfer(soldier.id, unit(world, 0, "leader", (x, 5)).id) for x in (6, 7, 8, 9)]
    assert reasons(world, *transfers) == ["It has too little movement left this turn."]


def test_nobody_lands_on_an_enemy():
    world = world_of(war=True)
    ship = unit(world, 0, "ship", (16, 8))
    settler, _ = unit(world, 0, "settler", ship.area, holder=ship), unit(world, 1, "infantry", (15, 8))
    play(world, {"transfers": [Transfer(settler.id, area=(15, 8))]})
    assert (settler.holder, settler.area) == (ship.id, ship.area)
    assert [event.reason for event in told(world, 0, OrderFailed)] == ["An enemy holds that square."]


def test_a_rivals_unit_is_refused_like_one_that_is_not_there():
    world, ship = shore()
    rival = unit(world, 1, "infantry", (15, 8))
    assert (
        reasons(world, Transfer(rival.id, ship.id), Transfer(7, ship.id))
        == ["You own nothing with that id."] * 2
    )
