import numpy as np
import pytest
from PySide6.QtCore import Qt

from dragons_client.games.talisman.area.screen import AreaScreen
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.plan import CityOrders
from tests.dragons_client.games.talisman.map.scene import (
    FREE_CITY,
    HOME,
    LAKE,
    MEADOW,
    MONTH,
    RIVAL_CITY,
    WIZARDS,
    chart,
    rival,
)
from tests.dragons_client.games.talisman.stage import RULES, Stage, view


@pytest.fixture
def stage(qtbot):
    stage = Stage(qtbot, AreaScreen, view(known_dragons=[rival(9, HOME)]))
    stage.screen.open(HOME)
    return stage


def test_a_citys_orders_are_held_back_until_enter(stage):
    stage.slide("tax", 50)
    stage.slide("invest_defence", 20)
    stage.slide("invest_tech", 35)
    stage.type_over("city_name", "Ada's Rest")
    assert stage.plan == standing_plan(stage.view)
    stage.press(Qt.Key.Key_Return)
    assert stage.plan.cities[101] == CityOrders(50, 20, 35, "Ada's Rest")
    assert stage.wishes == ["map"]


def test_edits_count_when_the_countdown_ends(stage):
    stage.slide("tax", 10)
    stage.screen.commit()
    assert (stage.plan.cities[101].tax, stage.wishes) == (10, [])


def test_esc_discards_the_edits(stage):
    stage.slide("tax", 90)
    stage.press(Qt.Key.Key_Escape)
    stage.screen.commit()
    assert (stage.plan, stage.wishes) == (standing_plan(stage.view), ["map"])


def test_the_outcome_follows_the_sliders(stage):
    stage.slide("tax", 50)
    stage.slide("invest_defence", 20)
    assert stage["city_gold"].value.text() == f"+{income(RULES, stage.view.cities[0], 50) - 20}"
    assert stage["city_anger"].value.text() == "+5"
    assert stage["city_growth"].value.text() == "−100"
    assert "gains 5 a month" in stage["invest_defence_consequence"].text()


def test_a_rival_city_shows_its_figures_but_no_mood_or_orders(stage):
    stage.screen.open(RIVAL_CITY)
    assert (stage["city_title"].text(), stage["city_owner"].text()) == ("Sunspire", "Home of <b>Bo</b>")
    assert stage["city_defence"].value.text() == "160"
    assert not any(stage[name].isVisible() for name in ("tax", "city_uprising", "city_name"))


@pytest.mark.parametrize(
    ("seen", "text"), [(MONTH, "Seen now"), (2, "Last seen in February 1214"), (0, "Never seen")]
)
def test_an_area_tells_when_it_was_last_seen(stage, seen, text):
    stage.begin_month(view(chart=chart(seen=np.full((24, 32), seen))))
    stage.screen.open(MEADOW)
    assert stage["area_sighting"].text() == text


def test_dragons_are_listed_by_name_and_arms(stage):
    listed = [(entry.title, entry.emblem) for entry in stage["area_dragons"].entries]
    assert listed == [
        ("Dragon 1", WIZARDS[0].arms),
        ("Dragon 2", WIZARDS[0].arms),
        ("Rival 9", WIZARDS[1].arms),
    ]


def test_a_rival_dragon_shows_its_owner_breed_size_and_age(stage):
    known = rival(9, HOME)
    told = {WIZARDS[1].name, known.breed.title(), known.size.title(), f"{known.age} months"}
    assert told <= set(stage["area_dragons"].entries[-1].detail.split(" · "))


def test_only_an_own_dragons_cave_opens(stage):
    for name in ("Rival 9", "Dragon 2"):
        stage.pick("area_dragons", name)
        stage.click("area_cave")
    assert stage.wishes == [([2], None)]


def test_the_nearest_dragon_is_offered_for_a_quest_on_land(stage):
    stage.screen.open(FREE_CITY)
    stage.click("area_send")
    assert stage.wishes == [([3], FREE_CITY)]
    stage.screen.open(LAKE)
    assert not stage["area_send"].isVisible()


def test_a_city_lost_while_on_show_takes_no_orders(stage):
    stage.slide("tax", 90)
    stage.begin_month(view(month=MONTH + 1, cities=[]))
    stage.screen.commit()
    assert stage.plan.cities == {}
    assert not stage["tax"].isVisible()


def test_an_investment_at_its_limit_says_so_and_costs_nothing(stage):
    learned = view()
    learned.cities[0].tech = 100
    stage.begin_month(learned)
    assert "no further" in stage["invest_tech_consequence"].text()
    stage.slide("invest_tech", 50)
    assert stage["city_gold"].value.text() == f"+{income(RULES, learned.cities[0], 30)}"
