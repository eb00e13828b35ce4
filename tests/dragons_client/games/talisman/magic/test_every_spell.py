from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dragons_client.games.talisman.log.news import worded
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.magic.lore import effect_glyph, glyph
from dragons_client.games.talisman.magic.research import ResearchScreen
from dragons_client.games.talisman.magic.spells import SpellsScreen
from dragons_client.games.talisman.map import weather
from dragons_client.games.talisman.map.signs import seals, signs_at
from dragons_client.games.talisman.vocabulary import spell_text
from dragons_client.theme import art
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.rules import Effect
from shared.games.talisman.targets import needs_area
from tests.dragons_client.games.talisman.map.scene import WIZARDS
from tests.dragons_client.games.talisman.stage import Stage
from tests.dragons_server.games.talisman.builder import RULES, Tiny

OPEN_LAND = (4, 5)


def world_with_every_target(spell):
    tiny = Tiny()
    tiny.dragon()
    tiny.dragon(at=(5, 5))
    tiny.dragon(seat=1, at=(6, 5), health=5)
    tiny.city((6, 4), seat=1)
    tiny.egg(nest=0, heat=40)
    tiny.hide(0, (12, 12))
    tiny.realms[0].graves.append(tiny.world.dragons.pop(tiny.dragon().id))
    tiny.learn(spell)
    return tiny.look()


@pytest.mark.parametrize("key", RULES.spells)
def test_every_spell_is_cast_by_mouse_and_then_told_and_marked(qtbot, key):
    spell, tiny = RULES.spells[key], world_with_every_target(key)
    assert glyph(key, spell.school) == f"magic/{key}"
    stage = Stage(qtbot, SpellsScreen, tiny.view())
    stage.pick("known_spells", spell.name)
    if needs_area(spell):
        assert not stage["cast"].isEnabled()
        land = stage["spell_map"]
        QTest.mouseClick(land, Qt.MouseButton.LeftButton, pos=land.camera.middle(OPEN_LAND).toPoint())
    stage.click("cast")
    assert [cast.spell for cast in stage.plan.casts] == [key]
    assert list(seals(stage.view, stage.plan).values()) == [[(f"magic/{key}", None)]]

    view = tiny.month({"casts": stage.plan.casts}).view()
    news = worded(tiny.realms[0].events, Reader(view, WIZARDS))
    # A siphon is told in one line, by what it took.
    words = "mana from" if spell.effect == "siphon" else f"{spell.name} took effect"
    assert any(words in told.text for told in news)
    marked = seals(view, standing_plan(view))
    if needs_area(spell):
        assert OPEN_LAND in marked
    for sign in view.signs:
        assert any(spell.name in text for _, text in signs_at(view, sign.area))
        picture = weather.picture(sign.effect)
        assert picture.pixelColor(picture.rect().center()).alpha() > 0


def test_a_spell_without_art_is_marked_by_its_effect(qapp):
    for effect in get_args(Effect):
        assert "<svg" in art.svg_source(effect_glyph("../new", effect))


@pytest.mark.parametrize("is_open", [True, False])
def test_only_an_open_grimoire_tells_what_an_unknown_spell_does(qtbot, is_open):
    view = Tiny(open_grimoire=is_open).look().view()
    key = view.studies[0].spell
    drawer = Stage(qtbot, ResearchScreen, view)[f"study_{key}"]
    assert (drawer.accessibleDescription() == spell_text(RULES.spells[key])) == is_open


def test_a_planned_gate_names_where_it_leads(qtbot):
    tiny = world_with_every_target("gate")
    city = tiny.city(OPEN_LAND)
    stage = Stage(qtbot, SpellsScreen, tiny.look().view())
    land = stage["spell_map"]
    QTest.mouseClick(land, Qt.MouseButton.LeftButton, pos=land.camera.middle(OPEN_LAND).toPoint())
    stage.click("cast")
    traveller = stage.view.dragon(stage.plan.casts[0].target)
    assert stage["casts"].entries[0].detail == f"{traveller.name} to {city.name}"
