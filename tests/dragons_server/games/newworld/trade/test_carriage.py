import pytest

from dragons_server.games.newworld.views import view_of
from shared.games.newworld.diplomacy.checking import NO_SUCH_PLAYER
from shared.games.newworld.diplomacy.ladder import EMBARGO, PACT
from shared.games.newworld.trade import faults
from shared.games.newworld.trade.events import CrateTaken
from shared.games.newworld.trade.orders import Answer, Post, Send, Ship
from tests.dragons_server.games.newworld.builder import told, unit
from tests.dragons_server.games.newworld.trade.harbour import coast, land_all, orders, refusals, town, trade

LEVY = {"tariffs": [0]}


def road(**options):
    """Seat 0 can send 40 wood along row 5, past whatever seat 1 puts there."""
    world = coast(**options)
    home, goal, den = town(world, 0, (2, 5)), town(world, 0, (26, 5)), town(world, 1, (14, 20))
    return world, orders(Send(home.id, goal.id, "wood", 40)), goal, den


def stand(world, level):
    world.nations[0].relations.levels[1] = world.nations[1].relations.levels[0] = level


def test_a_crate_is_listed_at_its_destination_and_moves_along_its_way():
    world, send, goal, _ = road()
    trade(world, send)
    [crate] = view_of(world, 0).trade.crates
    assert (crate.colony, crate.arrives, crate.way) == (goal.id, 4, tuple((x, 5) for x in range(10, 27)))


def test_a_tariff_is_levied_once_a_crate_and_goes_to_the_nearest_colony():
    world, send, goal, den = road()
    town(world, 1, (30, 38))
    unit(world, 1, "infantry", (6, 6))
    unit(world, 1, "cavalry", (20, 5))
    trade(world, send, LEVY)
    assert told(world, 0, CrateTaken) == [CrateTaken(goal.name, (5, 5), 0, 1, "wood", 6, seized=False)]
    assert told(world, 1, CrateTaken) == [CrateTaken(den.name, (5, 5), 0, 1, "wood", 6, seized=False)]
    land_all(world)
    assert (goal.stores.wood, den.stores.wood, world.nations[1].commerce.plundered) == (534, 506, 6)


def test_no_tariff_is_levied_unless_it_is_set():
    world, send, goal, _ = road()
    unit(world, 1, "infantry", (6, 5))
    trade(world, send, {"tariffs": [2]})
    land_all(world)
    assert goal.stores.wood == 540


def test_a_treaty_lifts_a_tariff():
    world, send, goal, _ = road()
    unit(world, 1, "infantry", (20, 5))
    trade(world, send, LEVY)
    stand(world, PACT)
    assert refusals(world, 1, tariffs=[0, 1, 2, 7]) == [faults.NO_TARIFF, faults.NO_TARIFF, NO_SUCH_PLAYER]
    land_all(world)
    assert goal.stores.wood == 540


def test_nobody_levies_on_their_own_deal():
    world, _, goal, den = road()
    unit(world, 1, "infantry", den.area)
    trade(world, {}, orders(Post(den.id, "sell", "wood", 40, 10), **LEVY))
    trade(world, orders(Answer(goal.id, 1, 40)))
    land_all(world)
    assert goal.stores.wood == 540


@pytest.mark.parametrize("war", [True, False])
def test_war_or_an_embargo_lets_a_crate_be_seized_when_it_gets_there(war):
    world, send, goal, den = road()
    unit(world, 1, "infantry", (14, 4))
    trade(world, send)
    if war:
        world.nations[1].war = (0,)
    else:
        stand(world, EMBARGO)
    trade(world)
    assert [(each.area, each.seized) for each in told(world, 0, CrateTaken)] == [((13, 5), True)]
    land_all(world)
    assert (goal.stores.wood, den.stores.wood, world.nations[1].commerce.plundered) == (500, 540, 40)


@pytest.mark.parametrize(
    ("post", "arrives"),
    [
        (lambda world: unit(world, 1, "infantry", (14, 7)), True),
        (lambda world: unit(world, 1, "explorer", (14, 5)), True),
        (lambda world: unit(world, 2, "infantry", (14, 5)), True),
        (lambda world: [unit(world, 1, "infantry", (14, 4)), unit(world, 0, "infantry", (14, 6))], True),
        (lambda world: [unit(world, 1, "infantry", (14, 4)), unit(world, 0, "infantry", (10, 6))], False),
        (lambda world: town(world, 1, (14, 8)), True),
        (lambda world: town(world, 1, (14, 8), fort=True), False),
        (lambda world: town(world, 1, (14, 9), fort=True), True),
    ],
    ids=["far", "unarmed", "homeless", "escort", "escort far", "no fort", "fort", "fort far"],
)
def test_only_soldiers_and_forts_near_an_unescorted_square_stop_a_crate(post, arrives):
    world, send, goal, _ = road(war=True)
    post(world)
    trade(world, send)
    land_all(world)
    assert goal.stores.wood == (540 if arrives else 500)


@pytest.mark.parametrize(("kind", "area", "wood"), [("ship", (37, 20), 500), ("infantry", (35, 29), 540)])
def test_only_ships_stop_a_crate_at_sea(kind, area, wood):
    world, *_ = road(war=True)
    port = town(world, 0, (35, 30), dock=(36, 30))
    unit(world, 1, kind, area)
    trade(world, orders(Ship(port.id, "buy", "wood", 40)))
    land_all(world)
    assert port.stores.wood == wood
