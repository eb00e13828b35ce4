import pytest
from msgspec.structs import replace

from shared.games.throne.rules import RecruitingRules
from tests.dragons_client.games.throne.sitting import Sitting
from tests.dragons_server.games.throne.builder import RULES, world_of

FIVE_A_LEVY = replace(RULES, recruiting=RecruitingRules(wait=20, people_a_troop=16))


@pytest.fixture
def sit(qtbot, monkeypatch):
    """Takes a board as the rules' tests draw it, and pads it to ten squares by ten."""
    monkeypatch.setattr("dragons_client.games.throne.orders.marches.STEP_MS", 1)

    def sit(*rows, seat=0, rules=FIVE_A_LEVY, **settings):
        drawn = [(row.split() + ["."] * 10)[:10] for row in (*rows, *[""] * (10 - len(rows)))]
        drawn[-1][-1] = "Cb"
        return Sitting(qtbot, world_of(*map(" ".join, drawn), rules=rules, **settings), seat)

    return sit
