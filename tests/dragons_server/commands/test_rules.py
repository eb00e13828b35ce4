from pathlib import Path

import pytest

from shared.games.talisman.rule_file import load_rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_show_prints_passes_check_however_an_editor_saves_it(run, tmp_path, encoding):
    _, shown, _ = run("rules", "show", "talisman")
    path = tmp_path / "mine.toml"
    path.write_text(shown, encoding=encoding, newline="\r\n")
    assert run("rules", "check", path)[0] == 0
    assert load_rules(path) == load_rules(None)


def test_a_file_that_sets_one_value_takes_the_rest_from_the_default(tmp_path):
    (tmp_path / "mine.toml").write_text("spells.mend.mana = 1\n")
    mine, shipped = load_rules(tmp_path / "mine.toml"), load_rules(None)
    assert (mine.spells["mend"].mana, mine.spells["mend"].power) == (1, shipped.spells["mend"].power)
    assert mine.start == shipped.start


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("start.glod = 5", "start.glod: there is no such key; did you mean gold?"),
        ("start.gold = -5", "start.gold: Expected `int` >= 0"),
        ("start.gold = 'lots'", "start.gold: Expected `int`, got `str`"),
        ("breeds.swfit.speed = 5", "breeds.swfit: there is no such key; did you mean swift?"),
        ("spells.mend.mana = 1.5", "spells.mend.mana: Expected `int`"),
        ("spells.mend.effect = 'cure'", "spells.mend.effect: expected one of"),
        ("spells.mend.target = 'egg'", "spells.mend.target: expected own_dragon"),
        ("spells.mine.name = 'Mine'", "spells.mine: Object missing required field"),
        ("cities.free_tech = [9, 1]", "cities.free_tech: expected the smallest first"),
        ("start.eggs = 1", "start.warm_eggs: expected at most start.eggs"),
        (
            "spells.mend.text = '{powr}'",
            "spells.mend.text: expected {power}, {months} or {radius}, not {powr}",
        ),
        ("spells.mend.name = ' '", "spells.mend.name: expected one line of visible text"),
        ("spells.mend.effect = 'lay'\nspells.mend.power = 21", "spells.mend.power: expected at most 20"),
        ("spells.tailwind.power = 301", "spells.tailwind.power: expected at most 300"),
        ("[start", "this is not valid TOML"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_was_expected(run, tmp_path, text, cause):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    status, _, err = run("rules", "check", path)
    assert status == 2
    assert f"{path}: {cause}" in err


def test_a_misspelt_choice_suggests_the_nearest(run, tmp_path):
    (tmp_path / "mine.toml").write_text("spells.mend.effect = 'heel'")
    assert "did you mean heal?" in run("rules", "check", tmp_path / "mine.toml")[2]


def test_the_modding_pages_example_can_be_played(run, tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "modding.md").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(page.split("```toml")[1].split("```")[0])
    assert "frostbite" in load_rules(tmp_path / "mine.toml").spells
    assert run("simulate", "--rules", tmp_path / "mine.toml", "--players", 2, "--max-turns", 3)[0] == 0


def test_a_server_with_a_bad_rule_file_does_not_start(run, tmp_path):
    (tmp_path / "mine.toml").write_text("start.glod = 5")
    where = ["--bind", "127.0.0.1", "--port", 0, "--no-discovery", "--data-dir", tmp_path / "data"]
    status, _, err = run("serve", *where, "--rules", tmp_path / "mine.toml")
    assert (status, (tmp_path / "data").exists()) == (2, False)
    assert "mine.toml: start.glod" in err
