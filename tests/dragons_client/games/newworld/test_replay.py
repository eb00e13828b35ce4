import msgspec
import pytest
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.replay import PastMap, measures
from dragons_server.games.newworld.figures import figures_of
from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.views import watchers_view
from shared.games.newworld.events import ColonySighted
from shared.protocol.messages import PastTurn
from tests.dragons_client.games.newworld.scenes import first_turn, mid_game, seats
from tests.dragons_server.games.newworld.scenarios.fleets import fleets, sink


def past(view, events):
    return PastTurn(*(msgspec.Raw(msgspec.json.encode(part)) for part in (view, events)))


@pytest.fixture
def stage(qtbot):
    qtbot.addWidget(window := QWidget())
    widget = PastMap()
    widget.setParent(window)
    widget.resize(900, 600)
    window.show()
    yield widget
    window.close()


def test_the_charts_offer_every_figure_that_the_server_counts(qapp):
    assert [measure.key for measure in measures()] == list(figures_of(first_turn().world, 0))


def test_the_replay_opens_on_the_seats_own_ship_and_the_fog_can_be_lifted(stage):
    scene = first_turn()
    stage.show_past(past(scene.view, []), seats())
    assert stage.land.camera.shows(*scene.view.units[0].area, 0)
    assert not stage.land.atlas.knowledge.known.all()
    stage.show_past(past(watchers_view(scene.world, True), []), seats())
    assert stage.land.atlas.knowledge.known.all()


def test_a_line_of_the_past_leads_to_its_place(stage):
    (line,) = stage.show_past(past(first_turn().view, [ColonySighted("Hope", (3, 3), 1)]), seats())
    assert not stage.land.camera.shows(3, 3, 0)
    line.follow()
    assert stage.land.camera.shows(3, 3, 0)


def test_a_past_fall_of_a_flagship_leads_to_the_ranks_of_that_turn(stage):
    world = fleets()
    sink(world, 1, by=0)
    lines = stage.show_past(past(GAME.view(world, 0), GAME.events(world, 0)), seats())
    next(line for line in lines if line.icon == "flagship").follow()
    assert stage.herald.ranks.isVisible()
    assert [row.fallen for row in stage.herald.ranks.ranks.rows].count(True) == 1


def test_a_past_battle_can_be_watched_until_another_turn_is_shown(stage):
    scene = mid_game()
    (line,) = stage.show_past(past(scene.view, scene.battles[:1]), seats())
    line.follow()
    assert stage.viewer.isVisible()
    stage.show_past(past(scene.view, []), seats())
    assert not stage.viewer.isVisible()
