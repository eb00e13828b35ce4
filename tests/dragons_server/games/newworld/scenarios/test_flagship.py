import pytest

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.scenarios.offered import run_scenarios
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.declaration import DECLARATION
from shared.games.newworld.land.terrain import WALKABLE
from shared.grid.geometry import distance
from shared.mistake import Mistake
from shared.scenarios.flagship.events import FlagshipFell, FlagshipLeashed, SpoilsGained
from tests.dragons_server.games.newworld.builder import RULES, play, told, unit
from tests.dragons_server.games.newworld.scenarios.fleets import flagship, fleets, sink


def test_a_flagship_begins_empty_beside_the_first_ship_at_its_seats_level():
    chosen = {"flagship": True, "flagship_piece": "seats", "flagship_level.1": 4, "nation.0": "brevane"}
    world = GAME.setup(RULES, DECLARATION.checked(chosen | {"width": 32, "height": 32}, 2), (0, 1), b"1")
    for seat, level in enumerate((2, 4)):
        ship = flagship(world, seat)
        assert (ship.level, world.held_by(ship), distance(ship.area, world.nations[seat].start)) == (
            level,
            [],
            1,
        )
        assert view_of(world, seat).moorings == (ship.area,)
        assert any(str(ship.id) in line for line in GAME.host_log(world))


@pytest.mark.parametrize(
    ("piece", "words"), [("players", "level 2 at most"), ("all", "needs flagship_piece")]
)
def test_a_level_that_is_not_open_to_a_seat_is_refused(piece, words):
    with pytest.raises(Mistake, match=words):
        DECLARATION.checked({"flagship": True, "flagship_piece": piece, "flagship_level.1": 3}, 2)


def test_sinking_a_flagship_puts_its_nation_out_and_the_last_afloat_wins():
    world = fleets()
    sink(world, 1, by=0)
    (fell,) = told(world, 2, FlagshipFell)
    assert (fell.fall.seat, fell.fall.victor, world.nations[1].out_at, world.outcome) == (1, 0, 2, None)
    sink(world, 2, by=0)
    assert (world.outcome.ended_by, world.outcome.winners, world.outcome.ranks) == (
        "flagship",
        [0],
        [1, 3, 2],
    )


@pytest.mark.parametrize(
    ("share", "colonies", "units", "goods"), [(0, 0, 0, 0), (50, 1, 2, 51), (100, 2, 4, 101)]
)
def test_the_victor_gets_its_share_of_colonies_units_and_commodities(share, colonies, units, goods):
    world = fleets(spoils=share)
    add_colony(world, 1, (6, 25))
    world.colonies_of(1)[0].stores = Stores(goods=101)
    ferry = unit(world, 1, "ship", (25, 30))
    unit(world, 1, "infantry", ferry.area, holder=unit(world, 1, "leader", ferry.area, holder=ferry))
    world.remove_unit(flagship(world, 1), by=0)
    run_scenarios(world)
    gains = told(world, 0, SpoilsGained)[0].gains
    assert (gains["colonies"], gains["units"], gains["goods"]) == (colonies, units, goods)
    assert (len(world.colonies_of(0)), len(world.units_of(0))) == (1 + colonies, 2 + units)
    assert sum(colony.stores.goods for colony in world.colonies.values()) == goods
    assert world.colonies_of(1) == world.units_of(1) == []
    assert all(world.land.terrain_at(u.area) in WALKABLE for u in world.units.values() if u.kind != "ship")


def test_commodities_wait_for_a_victor_who_has_no_colony():
    world = fleets(settled=False, spoils=25)
    add_colony(world, 1, (6, 18))
    world.colonies_of(1)[0].stores = Stores(goods=100)
    sink(world, 1, by=0)
    assert not world.colonies
    add_colony(world, 0, (6, 4))
    play(world)
    assert world.colonies_of(0)[0].stores.goods == 25


def test_two_flagships_that_fall_to_each_other_pass_nothing_on():
    world = fleets(spoils=100)
    plans = [GAME.standing_plan(view_of(world, seat)) for seat in range(3)]
    for seat in (0, 1):
        world.remove_unit(flagship(world, seat), by=1 - seat)
    GAME.advance(world, plans)
    assert ({colony.seat for colony in world.colonies.values()}, world.outcome.ranks) == ({2}, [2, 2, 1])


def test_a_flagship_falls_with_a_nation_that_has_nothing_else():
    world = fleets(settled=False)
    world.remove_unit(next(each for each in world.units_of(1) if each.kind == "settler"))
    play(world)
    assert [(each.fall.fate, each.fall.victor) for each in told(world, 0, FlagshipFell)] == [
        ("home_lost", None)
    ]
    assert not world.units_of(1)


@pytest.mark.parametrize(("leash", "reached"), [("home", (13, 4)), ("none", (20, 4))])
def test_the_leash_is_measured_from_the_sea_by_the_first_colony(leash, reached):
    world = fleets(leash=leash, range=3)
    ship = flagship(world, 0)
    world.move_unit(ship, (12, 4))
    passenger = unit(world, 0, "explorer", ship.area, holder=ship)
    play(world, {"units": {ship.id: {"mission": "go", "goal": (20, 4)}}})
    assert (ship.area, passenger.area, view_of(world, 0).moorings) == (reached, reached, ((10, 4),))
    assert bool(told(world, 0, FlagshipLeashed)) == (leash == "home")


def test_a_city_leash_takes_in_only_the_colonies_that_are_known():
    world = fleets(leash="city")
    unit(world, 0, "explorer", (4, 18))
    play(world)
    play(world)
    assert view_of(world, 0).moorings == ((10, 4), (10, 18))


@pytest.mark.parametrize(
    ("disclosure", "owners", "level"),
    [("own", {0}, 1), ("shuffled", {0, 1, None}, 3), ("owners", {0, 1, 2}, 3)],
)
def test_a_rivals_flagship_is_marked_only_as_disclosure_allows(disclosure, owners, level):
    world = fleets(disclosure=disclosure, level=3)
    unit(world, 0, "ship", flagship(world, 1).area)
    play(world)
    view = view_of(world, 0)
    assert {each.owner for each in view.scenarios.flagship.named} == owners
    assert [each.level for each in view.seen_units if each.kind == "ship"] == [level]


@pytest.mark.parametrize(("victory", "winners"), [("only", [0, 1, 2]), ("alongside", [1])])
def test_at_the_last_turn_the_score_decides_only_alongside(victory, winners):
    world = fleets(victory=victory)
    world.turn, world.nations[1].colony_points = world.terms.last_turn, 999
    play(world)
    assert world.outcome.winners == winners
