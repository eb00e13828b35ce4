from math import lcm

import pytest

from shared.games.skysiege.map_file import load_map
from shared.games.skysiege.orbits import places
from shared.games.skysiege.rule_file import load_rules
from shared.mistake import Mistake
from tests.dragons_server.games.skysiege.builder import rules_with

MAP = """
title = "Duel"
reach = 1500
sites = [
    { name = "west", kind = "roost", orbit = 1000, period = 60, angle = 180, team = 0 },
    { name = "east", kind = "roost", orbit = 1000, period = 60, angle = 0, team = 1 },
    { name = "guard", kind = "tower", around = "west", orbit = 200, period = 20, angle = 0, reserved = true },
    { name = "pit", kind = "mine", orbit = 500, period = -45, angle = 90, relics = true },
]
"""
SHIPPED = load_rules(None)


def loaded(tmp_path, old="", new=""):
    assert old in MAP
    (tmp_path / "duel.toml").write_text(MAP.replace(old, new, 1))
    return load_map(tmp_path / "duel.toml", rules_with())


def test_a_map_is_read(tmp_path):
    sky = loaded(tmp_path)
    assert (sky.title, sky.home(1), sky.parent(2), sky.parent(3)) == ("Duel", 1, 0, None)
    assert places(sky, 0) == pytest.approx((-1000, 1000, -800, 500j))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("reach", "raech", "raech: there is no such key; did you mean reach?"),
        ('title = "Duel"', "", "missing required field `title`"),
        ("Duel", r"Du\u001bel", "title: expected one line of visible text"),
        ("reach = 1500", "reach = 99", "reach: Expected `int` >= 600"),
        ("sites = [", "sites = [ 7,", "sites[0]: Expected `object`"),
        ("relics", "relic", "site 4 ('pit'): relic: there is no such key; did you mean relics?"),
        ('"mine"', '"Mine"', "site 4 ('pit'): kind: expected one of"),
        ('name = "pit", ', "", "site 4: Object missing required field `name`"),
        ("orbit = 500", "orbit = 500.5", "site 4 ('pit'): orbit: Expected `int`, got `float`; write a whole"),
        ("team = 1", "team = 2", "site 2 ('east'): team: "),
        ('"pit"', '"east"', "site 4 ('east'): name: site 2 has the same name"),
        ('around = "west"', 'around = "wets"', "around: there is no site 'wets'; did you mean 'west'?"),
        ('around = "west"', 'around = "pit"', "site 3 ('guard'): around: 'pit' must come earlier"),
        ('around = "west"', 'around = "guard"', "around: a site cannot circle itself"),
        ('around = "west"', 'around = "Sun"', "around: leave this key out"),
        (", team = 1", "", "sites: team 1 has no starting roost"),
        ('"roost"', '"mine"', "sites: team 0 has no starting roost"),
        ("reserved", "relics", "site 3 ('guard'): relics: they appear only over a mine or a village"),
        ("relics", "reserved", "site 4 ('pit'): reserved: only a tower that circles a roost"),
        ('around = "west", ', "", "site 3 ('guard'): reserved: only a tower that circles a roost"),
        ("reserved = true", "reserved = true, team = 1", "team: it is reserved, and team 1 does not hold"),
        ("orbit = 500", "orbit = 199", "('pit'): orbit: at the start its build radius of 100 meets the sun"),
        ("orbit = 200", "orbit = 900", "('guard'): orbit: at the start its build radius of 70 meets the sun"),
        ("orbit = 500", "orbit = 1401", "at the start its build radius of 100 crosses the edge"),
        ("reach = 1500", "reach = 1269", "its build radius of 70 crosses the edge, which reach puts at 1269"),
        ("orbit = 200", "orbit = 189", "at the start its build radius overlaps that of site 1 ('west')"),
        ("orbit = 500", "orbit = 781", "site 4 ('pit'): orbit: at second 19.2 its build radius overlaps"),
    ],
)
def test_a_mistake_is_refused_with_its_file_key_and_cause(tmp_path, old, new, words):
    with pytest.raises(Mistake) as refusal:
        loaded(tmp_path, old, new)
    assert str(refusal.value).startswith(f"{tmp_path / 'duel.toml'}: ")
    assert words in str(refusal.value)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("old", "new"),
    [("orbit = 500", "orbit = 200"), ("orbit = 200", "orbit = 190"), ("reach = 1500", "reach = 1270")],
)
def test_a_site_may_just_fit(tmp_path, old, new):
    assert loaded(tmp_path, old, new) != loaded(tmp_path)


@pytest.mark.parametrize("name", SHIPPED.maps)
def test_the_sun_lies_on_every_straight_line_between_a_shipped_maps_starting_roosts(name):
    """From anywhere on one roost to anywhere on the other, at each tick until their round repeats."""
    sky, rules = SHIPPED.maps[name], SHIPPED.rules
    homes = [sky.home(0), sky.home(1)]
    assert [sky.parent(home) for home in homes] == [None, None]
    for tick in range(30 * lcm(*(sky.sites[home].period or 1 for home in homes))):
        start, end = (places(sky, tick)[home] for home in homes)
        nearest = start + (end - start) * min(1, max(0, (start / (start - end)).real))
        assert abs(nearest) + rules.buildings["roost"].radius < rules.sun.radius
