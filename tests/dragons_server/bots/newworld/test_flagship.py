from shared.games.newworld.scenarios.flagship import own_flagship
from tests.dragons_server.bots.newworld.scenes import SMALL
from tests.dragons_server.bots.newworld.sparring import Table


def test_a_bot_keeps_its_flagship_at_home_and_sinks_an_idle_ones():
    table = Table(["hard", "idle"], flagship=True, tribes=0, **SMALL).play(20)
    view = table.views()[0]
    assert own_flagship(view).area == view.moorings[0]
    outcome = table.play().world.outcome
    assert (outcome.ended_by, list(outcome.winners), table.dropped) == ("flagship", [0], [])
