import pytest
from msgspec import msgpack

from dragons_server.games.throne.game import GAME
from shared.games.rejections import Refused
from shared.games.throne import checking
from shared.games.throne.commands import Build, Destroy, Move, Recruit
from shared.games.throne.events import Built, Destroyed, Recruited, RecruitFailed
from shared.games.throne.terrain import Terrain
from tests.dragons_server.games.throne.builder import RULES, do, near, wait, world_of

OPEN_LAND = (". . .", ". Ca .", ". . .")


def test_a_tick_gives_two_points_and_one_for_each_city_but_none_for_a_town():
    world = world_of("Ca ta Cb Cb Cb", points=0)
    wait(world, 2)
    assert [realm.points for realm in world.realms] == [6, 10]


@pytest.mark.parametrize(
    ("beside", "troops"),
    [(".", 3), (".a", 3), (".b", 3), (".c", 1), ("t", 3), ("Ca", 3), ("f", 2), ("^", 1), ("~", 1), ("#", 1)],
)
def test_recruits_come_from_the_people_around_less_those_of_a_rival(beside, troops):
    world = world_of(
        f"{beside} {beside} {beside}", f"{beside} ta2 {beside}", ". . .", "Ca Cb Cc", teams=[0, 0, 1]
    )
    assert do(world, Recruit(4)) == [Recruited(0, 4, troops)]
    assert (world.troops[4], world.realms[0].points) == (2 + troops, 1000)


def test_plains_have_the_most_people_and_swamps_none():
    people = {str(terrain): RULES.terrain.of(terrain).population for terrain in Terrain}
    assert people == {"plains": 10, "town": 10, "city": 10, "forest": 5, "mountain": 2, "swamp": 0, "crag": 0}


@pytest.mark.parametrize(("waited", "failure"), [(0, 1), (5, 0.75), (15, 0.25), (19, 0.05), (20, 0)])
def test_recruiting_before_twenty_ticks_fails_the_more_the_sooner_and_restarts_the_wait(waited, failure):
    failed = 0
    for seed in range(400):
        world = world_of(*OPEN_LAND, seed=seed)
        do(world, Recruit(4))
        wait(world, waited)
        assert GAME.view(world, 0).waits == {4: 20 - waited}
        failed += (fails := do(world, Recruit(4)) == [RecruitFailed(0, 4)])
        assert (world.troops[4], GAME.view(world, 0).waits) == (3 if fails else 6, {4: 20})
    assert near(failed, 400, failure)


def test_each_town_has_a_wait_of_its_own():
    world = world_of(". . .", "Ca . ta", ". . .")
    do(world, Recruit(3))
    assert GAME.view(world, 0).waits == {3: 20, 5: 0}


def test_a_city_costs_ninety_points():
    world = world_of("Ca ta3", points=90)
    assert do(world, Build(1)) == [Built(0, 1)]
    assert (world.terrain[1], world.troops[1], world.realms[0].points) == (Terrain.CITY, 3, 0)


@pytest.mark.parametrize(("sign", "was"), [("t", Terrain.TOWN), ("C", Terrain.CITY)])
def test_destroying_costs_ten_points_and_leaves_plains(sign, was):
    world = world_of(f"Ca {sign}a3", points=10)
    assert do(world, Destroy(1)) == [Destroyed(0, 1, was)]
    assert (world.terrain[1], world.troops[1], world.realms[0].points) == (Terrain.PLAINS, 3, 0)
    assert GAME.view(world, 0).waits == {0: 0}


@pytest.mark.parametrize(
    ("command", "points", "reason"),
    [
        (Move(0, 1, 3), 11, checking.TOO_FEW_POINTS),
        (Move(0, 4, 3), 5, checking.TOO_FEW_POINTS),
        (Build(4), 89, checking.TOO_FEW_POINTS),
        (Destroy(4), 9, checking.TOO_FEW_POINTS),
        (Move(0, 1, 4), 0, checking.TOO_FEW_TROOPS),
        (Move(0, 1, -1), 99, checking.TOO_FEW_TROOPS),
        (Move(4, 0, 1), 99, checking.NO_TROOPS),
        (Move(0, 2, 1), 99, checking.NOT_BESIDE),
        (Move(0, 0, 1), 99, checking.NOT_BESIDE),
        (Move(3, 4, 1), 99, checking.NOT_BESIDE),
        (Move(0, 5, 1), 99, checking.CRAG),
        (Move(0, 8, 1), 99, checking.OFF_THE_BOARD),
        (Recruit(-1), 99, checking.OFF_THE_BOARD),
        (Move(6, 2, 1), 99, checking.NOT_YOURS),
        (Move(6, 2, 9), 99, checking.NOT_YOURS),
        (Destroy(7), 99, checking.NOT_YOURS),
        (Recruit(3), 99, checking.CANNOT_RECRUIT),
        (Recruit(4), 99, checking.NOBODY_TO_RECRUIT),
        (Build(0), 99, checking.CANNOT_BUILD),
        (Build(3), 99, checking.CANNOT_BUILD),
        (Destroy(3), 99, checking.CANNOT_DESTROY),
        (Destroy(0), 99, checking.LAST_CITY),
    ],
)
def test_a_refused_command_says_why_and_costs_nothing(command, points, reason):
    world = world_of("Ca3 ~ . .a1", "ta # fb2 Cb", points=points)
    before = msgpack.encode(world)
    with pytest.raises(Refused) as refused:
        do(world, command)
    assert (refused.value.reason, msgpack.encode(world)) == (reason, before)
