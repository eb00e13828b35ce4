import pytest

from dragons_server.bots.newworld.leanings import Leaning, leaning_of
from dragons_server.bots.newworld.skills import SKILLS
from shared.games.newworld.glory.charter import ABILITIES, Charter
from tests.dragons_server.bots.newworld.scenes import grown, neighbours, with_abilities
from tests.dragons_server.bots.newworld.sparring import Table


@pytest.mark.parametrize(
    ("abilities", "attacks"), [((), False), (("conqueror",), True), (("general",), True)]
)
def test_the_warlike_strike_sooner(abilities, attacks):
    table, _ = neighbours("hard", 6)
    with_abilities(table.world, *abilities).turn = SKILLS["hard"].war_from - 5
    assert table.play(4).world.at_war(0, 1) == attacks


def test_a_missionary_builds_more_churches_and_a_builder_more_of_everything():
    def built(*abilities):
        world = grown(*abilities)
        home = world.colonies_of(0)[0]
        Table(["caretaker", "idle"], world=world).play(15)
        return home.levels("church"), sum(each.level for each in home.buildings)

    churches, levels = built()
    assert built("missionary")[0] > churches
    assert built("builder")[1] > levels


def test_every_ability_but_the_colonists_has_a_leaning():
    assert [each for each in ABILITIES if leaning_of(Charter(abilities=(each,))) == Leaning()] == ["colonist"]
