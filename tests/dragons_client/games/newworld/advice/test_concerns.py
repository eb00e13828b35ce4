from msgspec.structs import replace

from dragons_client.games.newworld.advice.concerns import badges, concerns
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.links import ToColony, ToLandmark
from dragons_server.games.newworld.colonies.founding import add_colony
from shared.games.newworld.checking import standing_plan
from shared.games.newworld.colonies.colony import Build
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.land.edits import with_naming
from shared.games.newworld.land.landmarks import KnownLandmark
from shared.games.newworld.units.edits import with_halt
from shared.games.newworld.view import SeenUnit
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_server.games.newworld.builder import checked, unit, world_of

HOME = (6, 6)


def settled(**options):
    world = world_of(**options)
    return world, add_colony(world, 0, HOME, "Ashby")


def found(view, plan=None):
    return concerns(Outlook(view, plan or standing_plan(view)))


def test_an_empty_queue_is_warned_of_until_it_has_a_job():
    world, colony = settled()
    assert {topic: each.link for topic, each in found(Scene(world).view).items()} == {
        "queues": ToColony(HOME)
    }
    colony.queue = (Build((7, 6), "housing"),)
    assert not found(Scene(world).view)


def test_hunger_is_foreseen_and_a_farm_goes_before_the_other_jobs():
    world, colony = settled()
    colony.people, colony.stores, colony.queue = 2000, Stores(), (Build((5, 6), "housing"),)
    concern = found(Scene(world).view)["hunger"]
    plan, dropped = checked(world, 0, concern.remedy)
    assert concern.grave
    assert not dropped
    assert [job.building for job in plan.colonies[colony.id].queue] == ["farm", "housing"]
    assert found(Scene(world).view, plan)["hunger"].remedy is None


def test_discontent_is_warned_of_only_while_it_is_not_mending():
    world, colony = settled()
    colony.contentment = 10
    assert "unrest" not in found(Scene(world).view)
    colony.people, colony.stores = 2000, Stores(crops=5000)
    assert found(Scene(world).view)["unrest"].remedy.colonies[colony.id].queue[0].building == "tavern"


def test_only_armed_enemies_nearby_threaten_a_colony():
    def threat(kind, area, war):
        view = replace(Scene(settled(war=war)[0]).view, seen_units=(SeenUnit(99, 1, kind, 1, area),))
        return "enemy" in found(view)

    assert threat("cavalry", (9, 6), True)
    assert not threat("cavalry", (9, 6), False)
    assert not threat("explorer", (9, 6), True)
    assert not threat("cavalry", (15, 15), True)


def test_the_remedy_for_idleness_sends_explorers_but_no_laden_ship_off_a_known_coast():
    world = world_of()
    explorer, ship = unit(world, 0, "explorer", HOME), unit(world, 0, "ship", (16, 6))
    unit(world, 0, "settler", ship.area, holder=ship)
    orders = found(Scene(world).view)["idle"].remedy.units
    assert (orders[explorer.id].mission, orders[ship.id].mission) == ("explore", "wait")


def test_halted_missions_are_warned_of():
    scene = Scene(world_of())
    assert found(scene.view, with_halt(scene.plan, True))["idle"].remedy == scene.plan


def test_only_the_finder_of_a_landmark_is_asked_to_name_it():
    marks = (KnownLandmark("lake", (1, 1), 9, finder=1), KnownLandmark("peak", HOME, 50, finder=0))
    view = replace(Scene(world_of()).view, landmarks=marks)
    assert found(view)["landmark"].link == ToLandmark(HOME)
    assert not found(view, with_naming(standing_plan(view), HOME, "Old Grey"))


def test_a_plea_for_peace_badges_the_nations_until_it_is_granted():
    world = world_of(war=True)
    world.nations[1].war = ()
    scene = Scene(world)
    assert badges(Outlook(scene.view, scene.plan), set()) == {"nations"}
    assert not badges(Outlook(scene.view, replace(scene.plan, war=())), set())
