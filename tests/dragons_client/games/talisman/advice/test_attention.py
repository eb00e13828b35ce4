import pytest

from dragons_client.games.talisman.advice.attention import badges
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import Research
from shared.games.talisman.view import Study
from tests.dragons_client.games.talisman.map import scene

STUDIES = [Study("mend", "Mend", "life", 1, 0, 100)]
COLD = Egg(id=50, breed="keen")
WARM = [Egg(id=60 + nest, breed="keen", nest=nest) for nest in range(4)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, set()),
        ({"eggs": [COLD, *WARM[:3]]}, {"eggs"}),
        ({"eggs": [COLD, *WARM]}, set()),
        ({"eggs": WARM[:3]}, set()),
        ({"studies": STUDIES}, {"research"}),
        ({"research": Research(mana=2)}, {"research"}),
        ({"studies": STUDIES, "research": Research(spells=("mend",))}, {"research"}),
        ({"studies": STUDIES, "research": Research(10, 0, ("mend",))}, set()),
        ({"gold": 0, "eggs": WARM, "research": Research(300, 0, ("mend",))}, {"realm", "eggs"}),
        ({"gold": 0, "eggs": [COLD], "research": Research(300, 0, ("mend",))}, {"realm"}),
        ({"mana": scene.RULES.magic.most_mana}, {"spells"}),
    ],
)
def test_a_tab_wears_a_badge_only_while_something_there_is_idle_or_going_wrong(changes, expected):
    view = scene.view(**changes)
    assert badges(view, standing_plan(view)) == expected
