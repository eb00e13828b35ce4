from itertools import product
from typing import get_args

import pytest
from PySide6.QtCore import QRectF

from dragons_client.games.talisman.map import stamps
from dragons_client.games.talisman.map.castles import Castles
from dragons_client.games.talisman.map.signs import first_seal
from dragons_client.games.talisman.map.tokens import Tokens
from dragons_client.mapview.camera import Camera
from dragons_client.theme.heraldry import Arms
from shared.games.talisman.rules import STAGES, Breed
from tests.dragons_client.games.talisman.map import scene
from tests.dragons_client.games.talisman.map.scene import HOME, WIZARDS

pytestmark = pytest.mark.usefixtures("qapp")
AROUND_HOME = list(product(range(HOME[0] - 1, HOME[0] + 2), range(HOME[1] - 1, HOME[1] + 2)))


def test_every_breed_and_age_has_a_token_of_its_own():
    kinds = list(product(get_args(Breed), STAGES))
    images = [stamps.token(Arms(0, 0), 32, 1, False, False, 1.0, kind) for kind in kinds]
    assert len({bytes(image.constBits()) for image in images}) == len(kinds)


@pytest.mark.parametrize("zoom", [27, 34, 52, 100])
@pytest.mark.parametrize("count", [1, 2, 4, 20])
def test_no_dragon_or_seal_covers_a_citys_name(zoom, count):
    camera = Camera(*HOME, zoom, 800, 600, 1.0)
    for area in AROUND_HOME:
        view = scene.view(dragons=[scene.dragon(id, area) for id in range(count)], known_cities=[])
        (name,), tokens = Castles(view, WIZARDS).names(camera), Tokens(view, WIZARDS)
        assert not any(tokens.square_of(camera, id).intersects(name) for id in range(count)), area
        assert not QRectF(-12, -12, 24, 24).translated(first_seal(camera, area, 1, [name])).intersects(name)


def test_a_token_knows_how_old_its_sighting_is():
    camera = Camera(*HOME, 52, 800, 600, 1.0)
    tokens = Tokens(scene.view(known_dragons=[scene.rival(50, scene.MEADOW, seen=scene.MONTH - 3)]), WIZARDS)
    assert tokens.at(camera, tokens.square_of(camera, 50).center()).age == 3
