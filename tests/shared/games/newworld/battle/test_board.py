import msgspec
import pytest
from msgspec.structs import replace

from shared.dice import Dice
from shared.games.newworld.battle.board import Battle, IllegalAction
from shared.games.newworld.battle.odds import odds
from shared.games.newworld.battle.record import (
    ATTACKER,
    DEFENDER,
    Army,
    Deed,
    Fighter,
    Halt,
    Move,
    Record,
    Retreat,
    Strike,
)
from shared.games.newworld.battle.tactics import chosen, fight
from shared.games.newworld.rule_file import load_rules
from tests.shared.games.newworld.battle.actions import legal_actions

RULES = load_rules(None).battle
ARMS = {"i": "infantry", "c": "cavalry", "a": "artillery", "s": "ship"}


def army(letters, level=1, **more):
    return Army(tuple(Fighter(ARMS[letter], level) for letter in letters), **more)


def board(attacker, defender, *squares):
    battle = Battle.drawn_up(attacker, defender, RULES)
    for piece, square in zip(battle.pieces, squares, strict=False):
        piece.square = square
    return battle


def act(battle, *actions):
    for action in actions:
        battle.act(action, Dice.seeded(0))


def test_infantry_either_steps_once_or_strikes_beside_it():
    battle = board(army("ii"), army("i"), (0, 1), (1, 1), (1, 2))
    assert (battle.targets(0), battle.targets(1)) == ([], [2])
    act(battle, Move(0, (0, 2)), Strike(1, 2))
    assert list(legal_actions(battle)) == [Halt(), Retreat()]


def test_cavalry_charges_after_one_step_and_not_after_two():
    battle = board(army("cc"), army("i"), (1, 0), (0, 0), (1, 2))
    act(battle, Move(0, (1, 1)), Move(1, (0, 1)), Move(1, (0, 2)))
    assert (battle.targets(0), battle.targets(1), battle.moves(1)) == ([2], [], [])
    assert battle.aim(Strike(0, 2)) == 60


@pytest.mark.parametrize("gun", "as")
def test_a_gun_keeps_to_its_rank_and_fires_at_the_nearest_in_its_file(gun):
    battle = board(army(gun), army("iii"), (1, 0), (1, 3), (1, 2), (0, 1))
    assert battle.targets(0) == [2]
    assert battle.moves(0) == [(0, 0), (2, 0)]
    act(battle, Move(0, (0, 0)))
    assert battle.targets(0) == ([3] if gun == "s" else [])


@pytest.mark.parametrize(("leader", "strikes"), [(0, 3), (2, 5)])
def test_the_leaders_level_sets_the_strikes_in_a_round(leader, strikes):
    battle = board(army("a" * 9, leader=leader), army("i" * 9, level=4))
    while isinstance(action := chosen(battle), Strike):
        act(battle, action)
    assert len(battle.deeds) == strikes


def test_a_second_blow_from_another_square_flanks():
    battle = board(army("iii"), army("i", level=4), (1, 1), (1, 1), (0, 2), (1, 2))
    act(battle, Strike(0, 3))
    assert (battle.aim(Strike(1, 3)), battle.aim(Strike(2, 3))) == (40, 55)


@pytest.mark.parametrize(("cover", "rank", "aim"), [(50, 3, 20), (50, 2, 40), (100, 3, 16)])
def test_walls_shelter_only_the_home_rank_and_never_wholly(cover, rank, aim):
    assert board(army("i"), army("i", cover=cover), (0, rank - 1), (0, rank)).aim(Strike(0, 1)) == aim


def test_those_without_room_wait_in_reserve_until_there_is_some():
    battle = board(army("i" * 10), army("i"))
    assert (battle.pieces[9].square, battle.moves(9)) == (None, [])
    act(battle, Move(0, (1, 1)))
    assert battle.moves(9) == [(1, 0)]


def test_an_army_cannot_hide_in_its_reserve():
    battle = board(army("i"), army("i"), (1, 0), None)
    act(battle, Halt(), Halt())
    assert battle.outcome == (ATTACKER, "retreated")


def test_reaching_the_flag_wins():
    battle = board(army("i"), army("i"), (1, 2), (0, 3))
    act(battle, chosen(battle))
    assert battle.outcome == (ATTACKER, "flag_taken")


def test_the_defender_holds_the_field_at_nightfall():
    battle = board(army("i"), army("i"))
    act(battle, *[Halt()] * (2 * RULES.most_rounds))
    assert battle.outcome == (DEFENDER, "nightfall")


@pytest.mark.parametrize(
    "action",
    [
        Move(1, (1, 1)),
        Move(1, (7, 7)),
        Move(0, (1, 1)),
        Move(-1, (1, 2)),
        Strike(1, 0),
        Strike(9, 0),
        Retreat(),
    ],
)
def test_an_illegal_action_changes_nothing(action):
    battle, dice = board(army("i"), army("i", at_home=True)), Dice.seeded(0)
    act(battle, Halt())
    before = msgspec.json.encode(battle)
    with pytest.raises(IllegalAction):
        battle.act(action, dice)
    assert (msgspec.json.encode(battle), dice.rolled) == (before, 0)


def test_the_computer_retreats_from_a_lost_battle():
    battle = board(army("ii"), army("iiii"))
    battle.pieces[1] = replace(battle.pieces[1], health=0, square=None)
    assert chosen(battle) == Retreat()


@pytest.mark.parametrize("seed", range(30))
def test_the_computer_takes_over_any_saved_battle_and_the_record_plays_back(seed):
    dice = Dice.seeded(seed)
    armies = [
        army([dice.pick("ica") for _ in range(dice.between(1, 12))], dice.between(1, 4), leader=dice.below(3))
        for _ in range(2)
    ]
    battle = board(*armies)
    for _ in range(dice.below(60)):
        if actions := [action for action in legal_actions(battle) if action != Retreat()]:
            battle.act(dice.pick(actions), dice)
    battle = msgspec.json.decode(msgspec.json.encode(battle), type=Battle)
    while battle.outcome is None:
        battle.act(chosen(battle), dice)
    record = msgspec.json.decode(msgspec.json.encode(battle.record()), type=Record)
    viewer = board(*record.armies)
    for deed in record.deeds:
        viewer.apply(deed)
    assert viewer == battle


def test_a_fighter_falls_when_its_health_is_gone():
    battle = board(army("i"), army("i", level=2), (1, 2))
    battle.apply(Deed(Strike(0, 1), 4))
    assert battle.outcome is None
    act(battle, Halt(), Halt())
    battle.apply(Deed(Strike(0, 1), 1))
    assert (battle.outcome, battle.record().fallen) == ((ATTACKER, "wiped_out"), (1,))


@pytest.mark.parametrize(
    ("better", "worse"),
    [(army("iiiii"), army("ii")), (army("iii", 3), army("iii")), (army("sss"), army("s"))],
)
def test_the_odds_favour_the_stronger_army_on_either_side(better, worse):
    attacking, attacked = odds(better, worse, RULES), odds(worse, better, RULES)
    assert attacking.victory >= 80
    assert attacking.own_losses < attacking.enemy_losses
    assert attacked.victory <= 20


def test_defenders_come_out_against_guns_that_they_cannot_answer():
    record = fight(army("aaa"), army("iii", cover=30, at_home=True), RULES, Dice.seeded(0))
    assert any(isinstance(deed.action, Move) and deed.action.to[1] < 3 for deed in record.deeds)
