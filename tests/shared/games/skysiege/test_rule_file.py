import pytest
from msgspec import json, msgpack

from shared.games.skysiege.declaration import DECLARATION
from shared.games.skysiege.names import BREEDS
from shared.games.skysiege.rule_file import load_rules
from shared.mistake import Mistake
from shared.resources import resource
from shared.rule_file import game_of_rule_file, shipped_rule_file

SHIPPED = load_rules(None)
DUEL = """
title = "Duel <b>"
reach = 1800
sites = [
    { name = "west", kind = "roost", orbit = 1000, period = 60, angle = 180, team = 0 },
    { name = "east", kind = "roost", orbit = 1000, period = 60, angle = 0, team = 1 },
]
"""


def with_a_duel(folder, line="map_files.duel = 'duel.toml'", file="duel.toml"):
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(DUEL)
    (folder / "mine.toml").write_text(f'game = "skysiege"\n{line}\n')
    return folder / "mine.toml"


def test_the_shipped_breeds_all_differ_and_none_is_free():
    breeds = [SHIPPED.rules.breeds[name] for name in BREEDS]
    assert len({weapon for breed in breeds for weapon in (breed.main, breed.special)}) == 12
    assert len({breed.price for breed in breeds}) == len({breed.tower for breed in breeds}) == 6
    assert min(breed.price for breed in breeds) > 0


def test_the_shipped_buildings_cost_their_purses():
    costs = {kind: building.purses for kind, building in SHIPPED.rules.buildings.items()}
    assert costs == {"roost": 2.5, "mine": 1, "village": 1, "tower": 1}


def test_the_shipped_towers_support_guns_make_up_for_the_main_one():
    weapons, towers = SHIPPED.rules.weapons, SHIPPED.rules.towers
    main = {name: weapons[tower.main] for name, tower in towers.items()}
    support = {name: weapons[tower.support] for name, tower in towers.items()}
    plain = support["plain"]
    assert all((main["web"].snare, main["point_defence"].stops_shots, main["long_shot"].pierces))
    assert all((main["shard"].splits, main["splash"].splash))
    assert min(support["web"].reach, support["point_defence"].reach) > plain.reach
    assert max(support["long_shot"].reload, support["shard"].reload) < plain.reload
    assert support["splash"].damage < plain.damage


def test_the_declared_maps_are_the_shipped_ones():
    assert DECLARATION.under(SHIPPED).options == DECLARATION.options


def test_a_copy_of_the_shipped_file_works_in_any_folder(tmp_path):
    (tmp_path / "copy.toml").write_bytes(shipped_rule_file("skysiege").read_bytes())
    assert load_rules(tmp_path / "copy.toml") == SHIPPED


@pytest.mark.parametrize("named", ["maps/duel.toml", r"maps\duel.toml"])
def test_a_map_is_found_from_its_rule_file_and_its_path_goes_no_further(tmp_path, named):
    book = load_rules(with_a_duel(tmp_path, f"map_files.duel = '{named}'", "maps/duel.toml"))
    assert list(book.maps) == [*SHIPPED.maps, "duel"]
    assert b"duel.toml" not in msgpack.encode(book)


def test_a_file_beside_the_rules_replaces_a_shipped_map_only_if_they_name_it(tmp_path):
    assert load_rules(with_a_duel(tmp_path, "", "narrows.toml")) == SHIPPED
    book = load_rules(with_a_duel(tmp_path, "map_files.narrows = 'narrows.toml'", "narrows.toml"))
    assert book.maps["narrows"].title == "Duel <b>"


def test_a_hosts_map_can_be_chosen_there_and_by_those_who_get_its_catalogue(tmp_path):
    hosted = DECLARATION.under(load_rules(with_a_duel(tmp_path)))
    seen = DECLARATION.as_hosted(json.decode(json.encode(hosted.catalogue())))
    assert hosted.checked({"map": "duel"}, 2)["map"] == "duel"
    assert seen.option("map").choices[-1] == ("duel", "Duel <b>")
    with pytest.raises(Mistake, match="map must be one of twin_orbits, narrows, not 'duel'"):
        DECLARATION.checked({"map": "duel"}, 2)


def test_a_played_game_may_have_had_any_map_but_no_other_unknown_choice():
    options = {"map": "duel", "victory": "none"}
    with pytest.raises(Mistake, match="victory must be"):
        DECLARATION.as_played(options).checked(options, 2)


def test_a_wait_must_end_before_the_game_does():
    assert DECLARATION.checked({"wait_seconds": 59, "minute_limit": 1}, 2)["wait_seconds"] == 59
    with pytest.raises(Mistake, match="comes before any dragon"):
        DECLARATION.checked({"wait_seconds": 60, "minute_limit": 1}, 2)


def test_a_map_that_is_given_as_rules_is_told_apart():
    path = resource("maps", "narrows.toml")
    assert game_of_rule_file(path) == "skysiege"
    with pytest.raises(Mistake, match="this is a map; name it in a rule file"):
        load_rules(path)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("breeds.gale.price = 0", "breeds.gale.price: Expected `int` >= 1"),
        ("breeds.gale.price = 9999", "breeds.gale.price: expected at most a full purse"),
        ("breeds.gale.breath = 1", "breeds.gale.breath: expected at least"),
        ("breeds.wyrm.price = 5", "breeds.wyrm: there is no such key"),
        ("dragons.unlock = 0", "dragons.unlock: Expected `int` >= 100"),
        ("flight.drag = nan", "flight.drag: Expected `float`"),
        ("weapons.spark.speed = 1", "weapons.spark.speed: expected enough to fly its reach"),
        ("weapons.spark.splits = 'spark'", "weapons.spark.splits: expected a weapon that does not split"),
        ("weapons.spark.splits = 'sparks'", "weapons.spark.splits: "),
        ("buildings.tower.build_radius = 900", "map_files.twin_orbits: "),
        ("map_files.duel = 'lost.toml'", "lost.toml: No such file"),
        (f"map_files.duel = '{'x' * 300}'", "map_files.duel: "),
        ('map_files.duel = "maps\\\\"', "map_files.duel: "),
        ('map_files.duel = "maps\\new.toml"', "in single quotes"),
        ("map_files.duel = 7", "put it in quotes"),
        ("map_files.'my duel' = 'duel.toml'", "map_files.my duel: expected a name"),
        ("map_files = { one = 'duel.toml', two = 'duel.toml' }", "title: the map one is also called"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_rule_file_is_refused_by_key(tmp_path, line, words):
    with pytest.raises(Mistake) as refusal:
        load_rules(with_a_duel(tmp_path, line))
    assert str(refusal.value).startswith(f"{tmp_path / 'mine.toml'}: ")
    assert words in str(refusal.value)
