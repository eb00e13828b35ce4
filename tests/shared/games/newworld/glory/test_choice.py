import pytest
from msgspec.structs import replace

from shared.games.newworld.declaration import DECLARATION
from shared.games.newworld.glory.charter import ABILITIES, ACTIVITIES, Charter
from shared.games.newworld.glory.choice import chosen_charter, price_of, written
from shared.games.newworld.glory.rules import CustomRules
from shared.games.newworld.rule_file import load_rules
from shared.mistake import Mistake

SHIPPED = load_rules(None)
PRICES = CustomRules(
    budget=20,
    most_abilities=3,
    bonus_step=10,
    most_bonus=50,
    bonus_prices=dict.fromkeys(ACTIVITIES, 2),
    ability_prices=dict.fromkeys(ABILITIES, 5),
)
GLORY = replace(SHIPPED.glory, custom=PRICES, nations={"north": Charter(name="North")})
EDITED = DECLARATION.under(replace(SHIPPED, glory=GLORY))


def test_a_design_may_spend_the_whole_budget_and_is_read_as_it_was_written():
    design = Charter(abilities=("spy", "miser"), bonuses={"colonies": 20, "combat": 30})
    assert price_of(design, PRICES) == 5 + 5 + 2 * 2 + 3 * 2
    assert chosen_charter(written(design), GLORY, {}) == design


@pytest.mark.parametrize(
    ("nation", "words"),
    [
        ("south", "no nation 'south'; there are north"),
        ("custom:spy,miser,ally,combat+30", "costs 21 points, and there are 20"),
        ("custom:spy,miser,ally,pirate", "at most 3 abilities, not 4"),
        ("custom:spy,spy", "spy twice"),
        ("custom:combat+10,combat+10", "combat twice"),
        ("custom:combat+15", "steps of 10 up to 50"),
        ("custom:combat+60", "steps of 10 up to 50"),
        ("custom:combat+-10", "neither an ability nor a bonus"),
        ("custom:combat", "neither an ability nor a bonus"),
        ("custom:misser", "did you mean miser"),
    ],
)
def test_a_bad_nation_is_refused_with_its_cause(nation, words):
    with pytest.raises(Mistake, match=words):
        EDITED.checked({"nation.1": nation}, 2)


@pytest.mark.parametrize(
    "lack", [{"last_turn": 0}, {"winning_score": 0}, {"flagship": True, "flagship_victory": "only"}]
)
def test_a_gambler_needs_both_a_last_turn_and_a_winning_score(lack):
    both = {"nation.0": "custom:gambler", "last_turn": 50, "winning_score": 900}
    assert EDITED.checked(both, 2)["nation.0"] == "custom:gambler"
    with pytest.raises(Mistake, match="both a last turn and a winning score"):
        EDITED.checked(both | lack, 2)


def test_every_ability_is_in_a_ready_made_nation_and_within_the_budget():
    glory = SHIPPED.glory
    assert {each for nation in glory.nations.values() for each in nation.abilities} == set(ABILITIES)
    assert max(glory.custom.ability_prices[each] for each in ABILITIES) <= glory.custom.budget
    assert sum("gambler" not in each.abilities for each in glory.nations.values()) >= DECLARATION.most_seats


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('nations."Far Isle" = { name = "Far" }', "nations.Far Isle: expected a key"),
        ("nations.far = {}", "far.name: expected a name"),
        ('nations.far = { name = "Far", abilities = ["spy", "spy"] }', "none twice"),
        ('nations.far = { name = "Far", abilities = ["wizard"] }', "far.abilities"),
        ('nations.far = { name = "Far", bonuses = { fishing = 5 } }', "fishing"),
        ("abilities.miser_gold = 0", "miser_gold"),
    ],
)
def test_a_rule_file_with_a_bad_nation_is_refused_by_key(tmp_path, line, words):
    (path := tmp_path / "rules.toml").write_text(f"[glory]\n{line}\n")
    with pytest.raises(Mistake, match=words):
        load_rules(path)
