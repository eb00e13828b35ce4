import msgspec

from shared.games.talisman.events import ResearchWasted, SpellLearned
from shared.games.talisman.rules import SCHOOLS
from tests.dragons_server.games.talisman.builder import RULES, Tiny


def levels(game):
    return {school: max(s.level for s in game.view().studies if s.school == school) for school in SCHOOLS}


def test_research_raises_skill_in_its_school_alone_and_opens_the_next_level():
    game = Tiny()
    assert levels(game) == dict.fromkeys(SCHOOLS, 1)
    game.month({"research": {"gold": RULES.magic.energy[0], "spells": ["kindle"]}})
    assert game.told(SpellLearned)[0].spell == "kindle"
    assert levels(game) == dict.fromkeys(SCHOOLS, 1) | {"fire": 2}
    needed = {study.spell: study.needed for study in game.view().studies}
    assert needed["white_breath"] > needed["kindle"]


def test_a_spells_effect_is_unknown_until_it_is_researched():
    game = Tiny()
    game.learn("mend")
    sent = msgspec.json.encode(game.view()).decode()
    assert list(game.view().rules.spells) == ["mend"]
    assert "Kindle" in sent
    assert RULES.spells["kindle"].text not in sent
    assert "White Breath" not in sent


def test_energy_is_split_evenly_and_a_point_of_mana_is_worth_ten_gold():
    game = Tiny()
    game.month({"research": {"gold": 30, "mana": 5, "spells": ["kindle", "mend"]}})
    assert game.realms[0].energy == {"kindle": 40, "mend": 40}


def test_a_spell_once_begun_cannot_be_dropped():
    game = Tiny().month({"research": {"gold": 10, "spells": ["kindle"]}})
    plan, dropped = game.check({"research": {"spells": ["mend"]}})
    assert plan.research.spells == ("kindle",)
    assert dropped[0].reason == "A spell once begun cannot be dropped."


def test_the_budget_is_spent_even_when_nothing_is_researched():
    game = Tiny().month({"research": {"gold": 40, "mana": 10}})
    assert game.told(ResearchWasted) == [ResearchWasted(40, 10)]
    assert game.view(0).gold == game.view(1).gold - 40
    assert game.view(0).mana == game.view(1).mana - 10


def test_mana_recovers_each_month_faster_with_tech_up_to_the_pools_size():
    game = Tiny()
    game.home(1).tech = 100
    game.month()
    assert RULES.start.mana < game.view(0).mana < game.view(1).mana
    assert game.months(60).view().mana == RULES.magic.most_mana


def test_an_open_grimoire_shows_every_effect_but_casts_none():
    game = Tiny(open_grimoire=True)
    game.learn("mend")
    assert game.view().grimoire | game.view().rules.spells == RULES.spells
    assert "not researched" in game.check({"casts": [{"spell": "renewal"}]})[1][0].reason
