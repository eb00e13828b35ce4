import numpy as np

from dragons_client.games.talisman.map.charting import knowledge_of
from dragons_client.games.talisman.map.leads import Leads
from shared.games.talisman.view import KnownPart
from shared.grid.terrain import Terrain
from tests.dragons_client.games.talisman.map import scene


def test_land_is_seen_now_remembered_or_unexplored_by_its_last_sighting():
    terrain = np.array([[Terrain.FOREST, Terrain.FOREST, Terrain.UNKNOWN]])
    chart = scene.chart(terrain, np.array([[scene.MONTH, scene.MONTH - 1, 0]]))
    knowledge = knowledge_of(scene.view(chart=chart, cities=[], known_cities=[]))
    assert knowledge.seen.tolist() == [[True, False, False]]
    assert knowledge.known.tolist() == [[True, True, False]]


def test_only_a_part_that_clues_point_to_tints_the_map(qapp):
    chart = scene.chart(np.full((1, 3), Terrain.PLAINS), leads=np.array([[0b01, 0b10, 0]]))
    parts = [KnownPart("hidden", narrowed=True), KnownPart("hidden"), KnownPart("asleep")]
    leads = Leads(scene.view(chart=chart, parts=parts))
    assert leads.likely.tolist() == [[True, False, False]]
    assert leads.ruled_out.tolist() == [[False, False, True]]


def test_crosses_are_spared_once_every_hidden_part_has_its_region(qapp):
    pointed_to, anywhere = KnownPart("hidden", narrowed=True), KnownPart("hidden")
    assert Leads(scene.view(parts=[pointed_to, anywhere])).crosses_out
    assert not Leads(scene.view(parts=[pointed_to, KnownPart("asleep")])).crosses_out
