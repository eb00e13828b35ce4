from typing import get_args

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.newworld.encyclopedia.contents import articles
from dragons_client.theme import art
from shared.games.newworld.colonies.colony import BUILDING_KINDS
from shared.games.newworld.colonies.stores import COMMODITIES
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.units.unit import KINDS, Mission
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_server.games.newworld.builder import world_of


@pytest.fixture
def view(qapp):
    return Scene(world_of()).view


def words(article):
    return " ".join([article.text, *(f"{e.title} {e.text} {e.figures}" for e in article.entries)])


def changed(thing, path, value):
    if not path:
        return value
    if isinstance(thing, dict):
        return thing | {path[0]: changed(thing[path[0]], path[1:], value)}
    return replace(thing, **{path[0]: changed(getattr(thing, path[0]), path[1:], value)})


def test_everything_has_a_page_under_its_list(view):
    keys = [article.key for article in articles(view)]
    assert {"points", "war", "battle", "landmarks", "tribes", "colonies"} <= set(keys)
    for heading, things in {
        "terrain": [each.name.lower() for each in Terrain if each],
        "units": KINDS,
        "missions": get_args(Mission),
        "buildings": BUILDING_KINDS,
        "commodities": COMMODITIES,
    }.items():
        assert keys[keys.index(heading) + 1 :][: len(things)] == [f"{heading}/{each}" for each in things]


def test_every_page_is_illustrated_and_has_no_field_left_unfilled(view):
    for article in articles(view):
        assert article.entries
        assert "{" not in words(article)
        for picture in (article.icon, article.picture, *(entry.picture for entry in article.entries)):
            if isinstance(picture, str):
                assert art.svg_source(picture)
                continue
            image = QImage(42, 29, QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                picture(painter, QRectF(image.rect()))
            assert image.pixelColor(21, 14).alpha(), article.key


@pytest.mark.parametrize(
    ("key", "path"),
    [
        ("points", "rules.points.level_destroyed"),
        ("points", "terms.winning_score"),
        ("battle", "rules.battle.most_rounds"),
        ("landmarks", "rules.landmarks.peak"),
        ("tribes", "rules.tribes.grudge_turns"),
        ("colonies", "rules.colonies.fed_by_a_crop"),
        ("terrain/jungle", "rules.terrain.jungle"),
        ("terrain/river", "rules.colonies.buildings.farm.by_river"),
        ("units/cavalry", "rules.units.cavalry.moves"),
        ("units/ship", "rules.battle.arms.ship.health"),
        ("missions/found", "rules.colonies.flat_land"),
        ("buildings/fort", "rules.colonies.buildings.fort.cost.wood"),
        ("trade", "rules.trade.sea_speed"),
        ("trade/mother", "rules.trade.mother.buy.wood"),
        ("trade/tribes", "rules.trade.tribe_reach"),
        ("trade/market", "rules.trade.offer_turns"),
        ("trade/crates", "rules.trade.tariff"),
        ("commodities/goods", "rules.colonies.buildings.commerce.makes.goods"),
    ],
)
def test_a_page_gives_the_numbers_of_the_game_being_played(view, key, path):
    before, after = (
        next(words(article) for article in articles(each) if article.key == key)
        for each in (view, changed(view, path.split("."), 777))
    )
    assert "777" in after
    assert "777" not in before
