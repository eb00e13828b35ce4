import msgspec
from msgspec.structs import replace

from dragons_server.games.newworld.game import GAME
from dragons_server.games.newworld.glory.dealing import deal_nations
from shared.games.newworld.glory.charter import Charter
from tests.dragons_server.games.newworld.builder import RULES

NATIONS = {key: Charter(name=key.upper()) for key in "abc"} | {"g": Charter(name="G", abilities=("gambler",))}


def dealt(seats, seed, **given):
    options = {"nation": "", "last_turn": 9, "winning_score": 0} | given
    return "".join(
        each.name
        for each in deal_nations(replace(RULES.glory, nations=NATIONS), options, seats, b"%d" % seed)
    )


def test_seats_that_do_not_choose_get_different_nations_that_nobody_chose():
    assert {dealt(3, seed, **{"nation.1": "b"}) for seed in range(20)} == {"ABC", "CBA"}


def test_a_gambler_is_dealt_only_in_a_game_that_allows_one():
    assert sorted(dealt(6, 1)) == list("AABBCC")
    assert sorted(dealt(4, 1, winning_score=500)) == list("ABCG")


def test_a_choice_of_nation_changes_nothing_else_in_the_world():
    def begun(given):
        options = GAME.declaration.checked({"width": 32, "height": 32} | given, 2)
        return GAME.setup(RULES, options, (0, 1), b"secret")

    chosen, left = begun({"nation.0": "custom:spy"}), begun({})
    assert chosen.nations[0].charter == Charter(abilities=("spy",))
    for one, other in zip(chosen.nations, left.nations, strict=True):
        one.charter = other.charter
    assert msgspec.msgpack.encode(chosen) == msgspec.msgpack.encode(left)
