import pytest

from shared.games.newworld.rule_file import load_rules
from shared.mistake import Mistake


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[units.ship]\nroom = 3", "start.aboard"),
        ("[start]\naboard = ['explorer']", "expected a settler"),
        ("[start]\naboard = ['settler', 'ship']", "not ship"),
        ("[units.settler]\nholds = ['explorer']", "units.settler.holds"),
        ("[units.leader]\nholds = ['leader']", "units.leader.holds"),
        ("[units.leader]\nmissions = ['go']", "units.leader.missions"),
        ("[trade.tribes.sell]\ngoods = 91", "trade.tribes.sell.goods"),
        ("[trade.mother.sell]\ncrops = 8", "trade.mother.sell.crops"),
        ("[units.leeder]\nroom = 1", "leader"),
    ],
)
def test_a_faulty_rule_file_is_refused_by_key(tmp_path, text, named):
    (path := tmp_path / "rules.toml").write_text(text)
    with pytest.raises(Mistake, match=named):
        load_rules(path)


def test_a_rule_file_with_a_backward_range_is_refused(tmp_path):
    (path := tmp_path / "rules.toml").write_text("[tribes]\nrange = [5, 3]\n")
    with pytest.raises(Mistake, match=r"tribes\.range: expected the smallest first"):
        load_rules(path)
