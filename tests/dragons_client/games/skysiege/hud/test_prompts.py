import pytest
from PySide6.QtWidgets import QLabel

from dragons_client.theme.comfort import set_chosen_keys
from shared.games.skysiege.commands import USE
from tests.dragons_client.games.skysiege.aloft import Aloft, Key
from tests.dragons_server.games.skysiege import builder
from tests.dragons_server.games.skysiege.builder import (
    GUARD,
    HOME,
    MINE,
    TOWER,
    VILLAGE,
    building,
    dragon,
    world_of,
)


def test_a_site_says_what_it_costs_and_then_how_far_it_has_come(qtbot):
    world = world_of()
    dragon(world, 0, MINE)
    aloft = Aloft(qtbot, world)
    assert aloft.prompts == ["Mine: hold E to build it for 100 gold A mine earns gold for the whole team."]
    assert aloft.hud.bars.progress is None
    aloft.tick(25, USE)
    spent = round(100 - world.purses[0])
    assert spent > 20
    assert aloft.prompts[0].startswith(f"Mine: {spent}% built, {100 - spent} gold to go")
    assert aloft.hud.bars.progress == pytest.approx(spent / 100, abs=0.002)


@pytest.mark.parametrize(
    ("site", "holder", "hit_points", "health", "words"),
    [
        (MINE, 1, None, 100, "Mine: the enemy holds it"),
        (MINE, 0, None, 100, "Mine: in good repair"),
        (MINE, 0, 100, 100, "Mine: hold E to mend it for 25 gold"),
        (VILLAGE, 0, None, 100, "Village: you need no healing"),
        (VILLAGE, 0, 100, 40, "Village: hold E to be healed That also mends it, for up to 25 gold."),
    ],
)
def test_a_building_says_what_use_would_do_or_why_nothing(qtbot, site, holder, hit_points, health, words):
    world = world_of()
    building(world, site, holder, health=hit_points)
    dragon(world, 0, site, health=health)
    assert Aloft(qtbot, world).prompts[0].startswith(words)


def test_a_reserved_tower_is_offered_only_to_the_team_that_holds_its_roost(qtbot):
    world = world_of()
    dragon(world, 1, GUARD)
    aloft = Aloft(qtbot, world, seat=1)
    assert aloft.prompts[0].startswith("Tower: reserved")
    building(world, HOME, 1)
    aloft.show()
    assert aloft.prompts[0].startswith("Tower: hold E to build it")


def test_a_tower_warns_that_it_will_consume_its_builder_and_an_empty_purse_is_named(qtbot):
    world = world_of(towers_consume=True)
    flight = dragon(world, 0, TOWER, breed="mire").flight
    aloft = Aloft(qtbot, world)
    assert "consumes your dragon. It becomes: Snaring tower." in aloft.prompts[0]
    world.purses[0], flight.x, flight.y = 0, world.places[MINE].real, world.places[MINE].imag
    aloft.show()
    assert "Your purse is empty" in aloft.prompts[0]


def test_a_roost_offers_a_trade_and_elsewhere_the_refusal_is_shown(qtbot):
    world = world_of()
    dragon(world, 0, HOME)
    aloft = Aloft(qtbot, world)
    assert aloft.prompts == ["T trades in your dragon for 20 gold"]
    dragon(world, 0, builder.OPEN_SKY)
    aloft.press(Key.Key_T)
    assert aloft.prompts == []
    assert "Fly to one of your team's roosts to trade in your dragon." in aloft.warnings


def test_a_player_with_no_dragon_is_told_the_wait_or_the_gold_that_is_missing(qtbot):
    world = world_of({"gold.growth": 2}, hatching=True, wait_seconds=4)
    aloft = Aloft(qtbot, world)
    assert aloft.prompts == ["Ember takes wing in 4 s"]
    world.purses[0] = 10
    aloft.show()
    assert aloft.prompts == [
        "Waiting for gold: Ember costs 30 more About 15 s. A cheaper breed flies sooner."
    ]


def test_words_name_the_keys_that_the_player_has_bound(qtbot):
    world = world_of()
    dragon(world, 0, MINE)
    aloft = Aloft(qtbot, world)
    set_chosen_keys({"skysiege.use": ("Mouse3",)})
    try:
        aloft.show()
        aloft.click("open_help")
        assert "hold Middle click to build" in aloft.prompts[0]
        assert any(
            "Hold Middle click at a site" in label.text()
            for label in aloft.hud.how_to_play.findChildren(QLabel)
        )
    finally:
        set_chosen_keys({})
