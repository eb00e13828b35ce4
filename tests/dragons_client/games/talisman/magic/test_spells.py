import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dragons_client.games.talisman.magic.spells import SpellsScreen
from shared.games.talisman.edits import with_city
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.pieces import Egg
from shared.games.talisman.plan import Cast, CityOrders
from shared.games.talisman.rules import LEVELS, SCHOOLS
from tests.dragons_client.games.talisman.map.scene import HOME, MEADOW, MONTH, rival
from tests.dragons_client.games.talisman.stage import RULES, Stage, view


@pytest.fixture
def stage(qtbot):
    rivals = [rival(8, MEADOW), rival(9, MEADOW, seen=1)]
    eggs = [Egg(id=50, breed="keen", nest=1, heat=40), Egg(id=51, breed="swift")]
    return Stage(qtbot, SpellsScreen, view(mana=20, known_dragons=rivals, eggs=eggs))


def knowing(spells):
    return view(mana=20, rules=replace(RULES, spells=spells))


def aim(stage, area):
    land = stage["spell_map"]
    QTest.mouseClick(land, Qt.MouseButton.LeftButton, pos=land.camera.middle(area).toPoint())


def test_a_cast_counts_at_once_and_can_be_withdrawn(stage):
    stage.click("school_life")
    assert stage["spell_text"].text() == "A dragon regains 50% of its full health."
    for name in ("Dragon 2", "Dragon 3"):
        stage.pick("spell_targets", name)
        stage.click("cast")
    assert stage.plan.casts == (Cast("mend", 2), Cast("mend", 3))
    assert stage["mana_spent"].value.text() == "−16"
    stage.click("withdraw")
    assert stage.plan.casts == (Cast("mend", 2),)


@pytest.mark.parametrize(
    ("spell", "targets"),
    [
        ("Kindle", ["Keen egg, nest II"]),
        ("Headwind", ["Rival 8"]),
        ("Bounty", ["Highgarth"]),
        ("Discontent", []),
    ],
)
def test_only_valid_targets_are_listed(stage, spell, targets):
    stage.pick("known_spells", spell)
    assert stage.titles("spell_targets") == targets
    assert stage["cast"].isEnabled() == bool(targets)


def test_a_governed_city_is_listed_with_what_its_governor_levies(stage):
    (city,) = stage.view.cities
    stage.screen.plan_edited.emit(with_city(stage.plan, city.id, CityOrders(tax=0, governed=True)))
    stage.pick("known_spells", "Bounty")
    pays = income(RULES, city, RULES.cities.calm_tax)
    assert pays > 0
    assert stage["spell_targets"].entries[0].detail.startswith(f"Pays {pays} ")


def test_enter_casts_but_only_once_on_a_target(stage):
    stage["spell_targets"].setFocus()
    stage.press(Qt.Key.Key_Return)
    stage.press(Qt.Key.Key_Return)
    assert stage.plan.casts == (Cast("kindle", 50),)
    assert "only once a month" in stage.refusals[0]


def test_a_spell_beyond_the_mana_left_cannot_be_cast(stage):
    stage.click("cast")
    stage.pick("known_spells", "Bounty")
    assert not stage["cast"].isEnabled()
    assert "too little mana" in stage["cast_hindrance"].text()


def test_an_area_spell_is_aimed_on_the_map_within_its_range(stage):
    stage.begin_month(knowing({"scry": replace(RULES.spells["scry"], range=3)}))
    assert not stage["cast"].isEnabled()
    aim(stage, (HOME[0] - 4, HOME[1]))
    assert not stage["cast"].isEnabled()
    assert "out of range" in stage["cast_hindrance"].text()
    aim(stage, MEADOW)
    stage.click("cast")
    assert stage.plan.casts == (Cast("scry", area=MEADOW),)


def test_without_spells_the_screen_points_to_research(stage):
    stage.begin_month(knowing({}))
    assert "Research" in stage["spell_text"].text()
    assert not any(stage[name].isEnabled() for name in ("cast", "withdraw", "school_fire"))


def test_a_new_month_keeps_the_chosen_spell_and_target(stage):
    stage.begin_month(knowing({"veil": RULES.spells["veil"]}))
    stage.pick("spell_targets", "Dragon 3")
    stage.begin_month(view(month=MONTH + 1, mana=20))
    stage.click("cast")
    assert stage.plan.casts == (Cast("veil", 3),)


def test_each_of_thirty_six_spells_can_be_reached(stage):
    spells = {
        f"{school}{level}": replace(
            RULES.spells["mend"], name=f"{school} {level}", school=school, level=level
        )
        for school in SCHOOLS
        for level in range(1, LEVELS + 1)
    }
    stage.begin_month(knowing(spells))
    for key, spell in spells.items():
        stage.pick("known_spells", spell.name)
        assert stage["spell_targets"].choice() == Cast(key, 1)
        assert stage[f"school_{spell.school}"].isChecked()
