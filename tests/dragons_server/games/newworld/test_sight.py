import pytest

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.land.charting import reveal
from dragons_server.games.newworld.sight import charted, update_knowledge
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.events import ColonySighted
from tests.dragons_server.games.newworld.builder import RULES, told, unit, world_of


def known(world, seat):
    return sum(map(bool, world.nations[seat].chart.terrain))


@pytest.mark.parametrize("kind", RULES.units)
def test_a_unit_sees_as_far_in_passing_as_at_rest(kind):
    world, sight = world_of(known=False), RULES.units[kind].sight
    unit(world, 0, kind, (1, 8))
    update_knowledge(world)
    assert known(world, 0) == len(world.land.around((1, 8), sight))
    reveal(world.nations[1].chart, world.land, (1, 8), sight)
    assert world.nations[1].chart == world.nations[0].chart


def test_only_units_in_sight_are_seen_and_not_what_they_hold():
    world = world_of()
    unit(world, 0, "explorer", (0, 0))
    leader = unit(world, 1, "leader", (3, 0))
    unit(world, 1, "infantry", (3, 0), holder=leader)
    unit(world, 1, "infantry", (4, 0))
    update_knowledge(world)
    assert [each.id for each in view_of(world, 0).seen_units] == [leader.id]


def test_a_colony_is_remembered_as_last_seen_until_its_site_is_seen_again():
    world = world_of()
    explorer, colony = unit(world, 0, "explorer", (3, 5)), add_colony(world, 1, (5, 5))
    update_knowledge(world)
    update_knowledge(world)
    assert told(world, 0, ColonySighted) == [ColonySighted(colony.name, (5, 5), 1)]
    assert [each.id for each in world.nations[1].seen_units] == [explorer.id]
    del world.colonies[colony.id]
    for area, remembered in (((15, 15), [colony.id]), ((3, 5), [])):
        explorer.area = area
        update_knowledge(world)
        assert list(world.nations[0].seen_colonies) == remembered


def test_land_counts_for_all_who_see_it_first_in_one_turn_and_for_nobody_later():
    world = world_of(known=False, teams=(0, 1, 2))
    for seats in ((0, 1), (2,)):
        for seat in seats:
            unit(world, seat, "explorer", (8, 8))
        update_knowledge(world, charted(world))
    assert [nation.first_revealed for nation in world.nations] == [37, 37, 0]


def test_a_team_shares_its_chart_but_not_its_points():
    world = world_of(known=False, teams=(0, 0, 1))
    unit(world, 0, "explorer", (8, 8))
    rival = unit(world, 2, "settler", (9, 8))
    update_knowledge(world, charted(world))
    assert (known(world, 1), world.nations[1].first_revealed) == (37, 0)
    assert rival.id in [each.id for each in world.nations[1].seen_units]
