import pytest

from shared.games.newworld.rule_file import load_rules
from shared.mistake import Mistake


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("buildings.farm.cost.wood = -1", "buildings.farm.cost.wood"),
        ("buildings.farm.on.gras = 1", "buildings.farm.on.gras"),
        ("buildings.centre.size = 2", "buildings.centre.size"),
        ("recruits.ship.at = 'fort'", "recruits.ship.at"),
        ("recruits.leader.at = 'dock'", "recruits.leader.at"),
        ("recruits.settler.people = 1", "recruits.settler.people"),
        ("levels = [{people=0, reach=3, jobs=1}, {people=0, reach=2, jobs=1}]", "levels"),
    ],
)
def test_a_bad_number_is_refused_by_name(tmp_path, line, key):
    path = tmp_path / "rules.toml"
    path.write_text(f"[colonies]\n{line}\n")
    with pytest.raises(Mistake, match=f"colonies.{key}: "):
        load_rules(path)
