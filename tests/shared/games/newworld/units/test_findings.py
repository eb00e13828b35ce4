import pytest

from dragons_server.games.newworld.game import GAME
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.plan import Plan, Step
from shared.games.newworld.units.findings import Findings, informed, reconciled
from tests.dragons_server.games.newworld.wanderer import begun

VIEW = GAME.view(begun(1, seats=2, width=32, height=32), 0)
SHIP = VIEW.units[0]
X, Y = SHIP.area
SEA = tuple((x, y, Terrain.OCEAN) for x, y in VIEW.chart.around(SHIP.area, 3))


def sailing(*ways):
    return tuple(Step(SHIP.id, (X - west, Y + south)) for west, south in ways)


def test_findings_are_drawn_on_a_new_chart_and_move_no_unit():
    view = informed(VIEW, Findings(sailing((1, 0)), ((0, 1, Terrain.DESERT),)))
    assert (view.chart.terrain_at((0, 1)), VIEW.chart.terrain_at((0, 1))) == (Terrain.DESERT, Terrain.UNKNOWN)
    assert view.units == VIEW.units


@pytest.mark.parametrize(
    ("own", "stored", "kept"),
    [
        pytest.param([(1, 0), (2, 0)], [(1, 0)], [(1, 0), (2, 0)], id="one on its way"),
        pytest.param([(1, 0), (2, 1)], [(1, 0)], [(1, 0)], id="one that runs aground"),
        pytest.param([(2, 1), (1, 0), (2, 0)], [(1, 0)], [(1, 0), (2, 0)], id="one that was refused"),
        pytest.param([(1, 0), (2, 0)], [(1, 1)], [(1, 1)], id="others from another connection"),
        pytest.param([(1, 0)], [(1, 0), (0, 0), (1, 0)], [(1, 0), (0, 0), (1, 0)], id="more than it knew"),
    ],
)
def test_stored_steps_come_first_and_only_later_ones_that_can_be_made_follow(own, stored, kept):
    findings = Findings(sailing(*stored), (*SEA, (X - 2, Y + 1, Terrain.GRASS)))
    plan = reconciled(informed(VIEW, findings), Plan(steps=sailing(*own), halted=True), findings)
    assert plan == Plan(steps=sailing(*kept), halted=True)
