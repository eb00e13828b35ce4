"""One story through every phase, by uploads alone."""

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.colonies.colony import Build, Recruit
from shared.games.newworld.colonies.outlook import known_country
from shared.games.newworld.colonies.yields import sites_for
from tests.dragons_server.games.newworld.builder import play, unit, world_of


def test_a_nation_lands_founds_builds_recruits_and_takes_a_rivals_colony():
    world = world_of(known=False)
    rival, ship = add_colony(world, 1, (3, 8)), unit(world, 0, "ship", (19, 8))
    settler = unit(world, 0, "settler", ship.area, holder=ship)
    for _ in range(7):
        unit(world, 0, "infantry", ship.area, holder=ship)

    def order(units, **orders):
        return {"units": {each.id: orders for each in units}}

    def until(done):
        for _ in range(20):
            if done():
                return
            play(world)
        raise AssertionError(world.nations[0].events)

    play(world, order([ship], mission="go", goal=(16, 8)))
    play(world, order([settler], mission="found", goal=(13, 8), name="Haven"))
    until(lambda: world.colonies_of(0))
    [colony] = world.colonies_of(0)
    assert (colony.name, colony.area, settler.id in world.units) == ("Haven", (13, 8), False)
    assert view_of(world, 0).points.colonies == 1

    site = min(sites_for(known_country(view_of(world, 0)), colony, "fort"))
    play(world, {"colonies": {colony.id: {"queue": [Build(site, "fort"), Recruit(site, "infantry")]}}})
    until(lambda: len(world.units_of(0)) == 9)
    soldiers = [each for each in world.units_of(0) if each.kind == "infantry"]

    play(world, order(soldiers, mission="go", goal=(5, 8)) | {"war": [1]})
    until(lambda: all(each.area == (5, 8) for each in soldiers))
    play(world, order(soldiers, mission="take", target=rival.id))
    assert rival.seat == 0
    assert (world.outcome.ended_by, world.outcome.winners) == ("last_standing", [0])
