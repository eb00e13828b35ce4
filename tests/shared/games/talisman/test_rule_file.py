"""Rules that pass the check can be played, however odd they are."""

from random import Random

import msgspec
import pytest
from msgspec import inspect

from dragons_server.simulation import Match, Setup
from shared.games.talisman.declaration import DECLARATION
from shared.games.talisman.rule_file import _faults, load_rules
from shared.games.talisman.rules import Rules

MONTHS = 6


def numbers(data, shape):
    """Each number in ``data``, as its container, its key there and its bounds."""
    if isinstance(shape, inspect.StructType):
        parts = [(field.name, field.type) for field in shape.fields]
    elif isinstance(shape, inspect.DictType):
        parts = [(key, shape.value_type) for key in data]
    elif isinstance(shape, inspect.TupleType):
        parts = list(enumerate(shape.item_types))
    elif isinstance(shape, inspect.VarTupleType):
        parts = [(index, shape.item_type) for index in range(len(data))]
    else:
        return
    for key, part in parts:
        if isinstance(part, inspect.IntType):
            yield data, key, (part.ge, part.le)
        else:
            yield from numbers(data[key], part)


def extreme_rules(seed):
    dice = Random(seed)
    data = msgspec.json.decode(msgspec.json.encode(load_rules(None)))
    data["start"].update(dragons=3, gold=5000)
    share = dice.choice([0.1, 0.3, 0.9])
    for holder, key, bounds in numbers(data, inspect.type_info(Rules)):
        if dice.random() < share:
            before, holder[key] = holder[key], dice.choice(bounds)
            if any(_faults(msgspec.convert(data, Rules))):
                holder[key] = before
    return msgspec.convert(data, Rules)


def play_by(rules, seed):
    options = DECLARATION.checked({"width": 16, "height": 12, "safe_months": 0}, 3)
    match = Match(Setup("talisman", ["normal", "random", "random"], options, rules), seed)
    for realm in match.world.realms:
        realm.energy = {key: rules.magic.energy[spell.level - 1] for key, spell in rules.spells.items()}
        realm.mana = rules.magic.most_mana
    match.views = [match.game.view(match.world, seat) for seat in range(3)]
    for _ in range(MONTHS):
        if match.game.outcome(match.world):
            break
        match.resolve(match.plans())
    return match


@pytest.mark.parametrize("seed", range(12))
def test_rules_with_numbers_at_their_bounds_give_a_game_that_can_be_played_stored_and_shown(seed):
    match = play_by(extreme_rules(seed), seed)
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(match.world), type=type(match.world)) == match.world
    for view in match.views:
        assert msgspec.json.decode(msgspec.json.encode(view), type=type(view)) == view
