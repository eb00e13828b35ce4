import msgspec

from dragons_server.bots.newworld.levels import LEVELS
from tests.dragons_server.bots.newworld.scenes import SMALL
from tests.dragons_server.bots.newworld.sparring import Table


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
    found = [mark.name for mark in busy.landmarks if mark.finder == 0]
    assert found
    assert all(found)
    assert len(set(found)) == len(found)
    assert not idle.colonies
    assert not table.dropped
