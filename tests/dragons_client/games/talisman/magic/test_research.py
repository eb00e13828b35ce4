import pytest
from PySide6.QtCore import Qt

from dragons_client.games.talisman.magic.research import ResearchScreen
from shared.games.talisman.plan import Research
from shared.games.talisman.view import Study
from tests.dragons_client.games.talisman.stage import RULES, Stage, view


def studies(**energy):
    first = {key: spell for key, spell in RULES.spells.items() if spell.level == 1}
    return [Study(key, spell.name, spell.school, 1, energy.get(key, 0), 150) for key, spell in first.items()]


@pytest.fixture
def stage(qtbot):
    return Stage(qtbot, ResearchScreen, view(mana=20, studies=studies()))


def test_a_click_chooses_a_spell_and_another_drops_it(stage):
    stage.click("study_mend")
    stage["study_scry"].setFocus()
    stage.press(Qt.Key.Key_Space)
    assert stage.plan.research.spells == ("mend", "scry")
    stage.click("study_mend")
    assert stage.plan.research.spells == ("scry",)


def test_the_energy_is_split_over_the_chosen_spells(stage):
    stage.click("study_mend")
    stage.click("study_scry")
    stage.slide("research_gold", 100)
    stage.slide("research_mana", 5)
    assert stage.plan.research == Research(100, 5, ("mend", "scry"))
    assert (stage["energy_each"].value.text(), stage["months_mend"].text()) == ("+75", "2 months")
    assert not stage["research_warning"].isVisible()


def test_a_begun_spell_cannot_be_dropped(stage):
    stage.begin_month(view(studies=studies(mend=60), research=Research(50, 0, ("mend",))))
    stage.click("study_mend")
    assert stage["study_mend"].isChecked()
    assert stage.refusals == ["A spell once begun cannot be dropped."]


def test_a_known_spell_is_not_researched_again(stage):
    stage.begin_month(view(studies=studies(mend=150)))
    stage.click("study_mend")
    assert stage.plan.research.spells == ()
    assert "You know Mend already" in stage.refusals[0]


def test_a_wasted_budget_is_warned_of_and_stopped_in_one_click(stage):
    stage.slide("research_gold", 100)
    assert "spent on nothing" in stage["research_warning"].headline.text()
    stage.click("research_warning_action")
    assert stage.plan.research == Research()
    assert not stage["research_warning"].isVisible()


def test_a_spell_without_a_budget_is_offered_one(stage):
    stage.click("study_mend")
    stage.click("research_warning_action")
    assert stage.plan.research == Research(50, 0, ("mend",))


def test_the_bench_says_when_nothing_is_left_to_research(stage):
    assert "Pick a spell" in stage["research_advice"].text()
    stage.begin_month(view(studies=studies(**dict.fromkeys(RULES.spells, 150))))
    assert "every spell" in stage["research_advice"].text()
