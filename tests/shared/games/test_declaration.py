import pytest

from shared.games.options import seat_value
from shared.games.registry import DECLARATIONS
from shared.mistake import Mistake
from tests.dragons_server.toy_scenario import HANDICAPPED

TOY = HANDICAPPED.declaration


def test_a_seat_has_its_own_value_or_else_that_of_all():
    options = TOY.checked({"handicap": True, "handicap_lead": 3, "handicap_lead.1": 8}, 2)
    assert [seat_value(options, "handicap_lead", seat) for seat in (0, 1)] == [3, 8]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"handicap_by": "dice"}, "one of all, host, player"),
        ({"handicap_lead.2": 1}, "no seat 2"),
        ({"handicap_lead.-1": 1}, "number of a seat"),
        ({"handicap_lead.²": 1}, "number of a seat"),
        ({"handicap_lead.1": 99}, "0 to 90"),
        ({"handicap_most.1": 1}, "same for every seat"),
        ({"handicap": False, "handicap_lead.1": 1}, "needs the scenario"),
    ],
)
def test_a_bad_option_names_its_cause(given, cause):
    with pytest.raises(Mistake, match=cause):
        TOY.checked({"handicap": True} | given, 2)


@pytest.mark.parametrize("declaration", DECLARATIONS.values(), ids=DECLARATIONS)
def test_options_need_what_can_be_and_presets_leave_scenarios_alone(declaration):
    keys = [option.key for option in declaration.all_options]
    assert len(keys) == len(set(keys))
    for option in declaration.all_options:
        for key, values in option.needs:
            assert tuple(map(declaration.option(key).checked, values)) == values
    own = {option.key for option in declaration.options}
    assert all(set(preset.options) <= own for preset in declaration.presets)
