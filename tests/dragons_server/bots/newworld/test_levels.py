import msgspec
import pytest

from dragons_server.bots.newworld.levels import LEVELS
from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.land.sight import update_knowledge
from tests.dragons_server.bots.newworld.sparring import Table
from tests.dragons_server.games.newworld.builder import unit, world_of

SMALL = {"width": 40, "height": 40}


def test_every_level_gives_only_legal_orders_and_plans_alike_once_stored():
    table = Table(list(LEVELS), **SMALL).play(15)
    assert not table.dropped
    for bot, view in zip(table.bots, table.views(), strict=True):
        loaded = msgspec.msgpack.decode(msgspec.msgpack.encode(bot), type=type(bot))
        assert loaded.plan(view) == bot.plan(view)


def test_a_bot_lands_explores_and_grows_several_colonies_while_an_idle_one_stays_at_sea():
    table = Table(["hard", "idle"], tribes=0, **SMALL).play(55)
    busy, idle = table.views()
    assert len(busy.colonies) >= 3
    assert max(colony.level for colony in busy.colonies) > 1
    assert busy.points.exploration > 50
    assert not idle.colonies
    assert not table.dropped


def neighbours(level, soldiers=3, war=False):
    world = world_of(war=war)
    world.turn = 70
    add_colony(world, 0, (2, 2))
    prize = add_colony(world, 1, (10, 10))
    unit(world, 1, "settler", (15, 0))
    unit(world, 0, "leader", (9, 9))
    for _ in range(soldiers):
        unit(world, 0, "infantry", (8, 9))
    update_knowledge(world)
    return Table([level, "idle"], world=world), prize.id


@pytest.mark.parametrize(
    ("level", "soldiers", "war", "taken"),
    [
        ("hard", 5, False, True),
        ("normal", 5, False, True),
        ("hard", 1, False, False),
        ("easy", 5, False, False),
        ("caretaker", 5, False, False),
        ("caretaker", 5, True, True),
    ],
)
def test_who_takes_a_weak_neighbours_colony(level, soldiers, war, taken):
    table, prize = neighbours(level, soldiers, war)
    table.play(8)
    assert table.world.colonies[prize].seat == (0 if taken else 1)
    assert table.world.at_war(0, 1) == taken


def test_a_ship_fetches_a_settler_from_a_full_island():
    world = world_of(*["." * 6 + "~" * 8 + "." * 6] * 6, teams=(0,))
    add_colony(world, 0, (2, 2))
    unit(world, 0, "settler", (2, 2))
    unit(world, 0, "ship", (11, 4))
    update_knowledge(world)
    Table(["normal"], world=world).play(8)
    assert [colony.area[0] >= 14 for colony in world.colonies.values()] == [False, True]


def test_a_settler_turned_away_by_an_unseen_colony_tries_elsewhere():
    world = world_of(*["." * 30] * 7)
    add_colony(world, 1, (0, 3))
    unit(world, 0, "settler", (5, 3))
    update_knowledge(world)
    assert not GAME.view(world, 0).seen_colonies
    Table(["easy", "idle"], world=world).play(5)
    assert len(world.colonies_of(0)) == 1
