import pytest
from msgspec import json, msgpack

from dragons_server.games.hand_move import HandMove
from dragons_server.games.newworld.game import GAME
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.battle.record import Halt, Move, Retreat, Strike
from shared.games.newworld.battle.tactics import chosen
from shared.mistake import Mistake
from tests.dragons_server.games.newworld.battle.front import front
from tests.dragons_server.games.newworld.builder import checked, play, told


def resolved(moves=(), hands=(0, 1, 2), wishes=(True, True, True), **setup):
    world = front(**setup)
    plans = [checked(world, seat, {"by_hand": wish})[0] for seat, wish in enumerate(wishes)]
    return world, GAME.battles.advance(world, plans, hands, moves)


def fought(choose, **setup):
    moves = []
    while (result := resolved(moves, **setup))[1]:
        battle = result[1]
        while battle.mover is not None:
            moves.append(choose(battle))
            battle = battle.after(moves[-1])
    return result[0]


def order(battle, action):
    return HandMove(battle.mover, json.encode(action))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "choose",
    [
        lambda battle: HandMove(battle.mover, None),
        lambda battle: HandMove(battle.mover, None, for_good=True),
        lambda battle: order(battle, chosen(battle.battle)),
    ],
)
def test_the_computers_choices_give_the_world_of_a_game_with_no_battles_by_hand(choose, seed):
    plain = front(battles=2, seed=seed)
    play(plain, *[{"by_hand": True}] * 3)
    assert len(told(plain, 0, BattleFought)) == 2
    assert msgpack.encode(fought(choose, battles=2, seed=seed)) == msgpack.encode(plain)


@pytest.mark.parametrize(
    ("hands", "wishes", "seats"),
    [
        ((0, 1, 2), (True, True, True), (0, 1)),
        ((0, 1, 2), (False, True, True), (1,)),
        ((0, 2), (True, True, True), (0,)),
        ((1, 2), (True, False, True), None),
    ],
)
def test_a_battle_waits_only_for_those_in_it_who_can_and_want_to_fight(hands, wishes, seats):
    _, battle = resolved(hands=hands, wishes=wishes)
    assert (battle and battle.seats) == seats


def test_the_wish_stands_until_a_plan_changes_it():
    world, wishes = front(battles=0), []
    for upload in ({}, {"by_hand": True}, {}, {"by_hand": None}, {"by_hand": False}):
        play(world, upload)
        wishes.append(GAME.view(world, 0).by_hand)
    assert wishes == [False, True, True, True, False]
    assert [each.reason for each in checked(world, 0, {"by_hand": 1})[1]] == ["Expected true or false."]


def test_a_retreat_by_hand_is_the_battles_record_and_saves_the_army():
    world = fought(lambda battle: order(battle, Retreat()))
    (event,) = told(world, 1, BattleFought)
    assert (event.record.winner, event.record.ending, len(event.record.deeds)) == (1, "retreated", 1)
    assert len(world.units_of(0)) == 6


def test_how_one_battle_is_fought_changes_no_roll_of_the_next():
    first = resolved(battles=2)[1].id

    def second(choose):
        world = fought(
            lambda each: choose(each) if each.id == first else HandMove(each.mover, None), battles=2
        )
        return told(world, 0, BattleFought)

    fled, stood = second(lambda each: order(each, Retreat())), second(lambda each: HandMove(each.mover, None))
    assert fled[0] != stood[0]
    assert fled[1] == stood[1]


@pytest.mark.parametrize(
    ("seat", "action"), [(1, Halt()), (0, Move(0, (1, 3))), (0, Move(-1, (1, 1))), (0, Strike(0, 4))]
)
def test_an_illegal_move_is_refused(seat, action):
    with pytest.raises(Mistake, match="do not allow"):
        resolved()[1].after(HandMove(seat, json.encode(action)))
