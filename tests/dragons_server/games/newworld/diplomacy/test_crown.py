from collections import Counter

import pytest
from msgspec.structs import replace

from dragons_server.games.newworld.colonies.founding import add_colony
from dragons_server.games.newworld.views import view_of
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.diplomacy.crown import army_against
from shared.games.newworld.diplomacy.events import ColonySacked, IndependenceChanged, RoyalArmyMoved
from shared.grid.geometry import distance
from tests.dragons_server.games.newworld.builder import RULES, checked, play, told, unit
from tests.dragons_server.games.newworld.diplomacy.rising import DECLARE, fight_it_out, ripe


def fault(world):
    return " ".join(each.reason for each in checked(world, 0, DECLARE)[1])


def test_independence_needs_a_great_centre_enough_people_and_time():
    world, colony = ripe(last_turn=20)
    world.turn = 11
    assert not fault(world)
    world.turn = 12
    assert "Too few turns" in fault(world)
    world.turn, colony.people = 1, 599
    assert "too few people" in fault(world)
    colony.buildings = (replace(colony.buildings[0], level=2),)
    assert "city centre" in fault(world)


def test_a_declaration_is_told_to_all_and_scores_once():
    scores = []
    for upload in ({}, DECLARE):
        world, _ = ripe()
        play(world, upload)
        scores.append(view_of(world, 0).points.total)
    assert scores[1] - scores[0] == 250
    assert told(world, 1, IndependenceChanged) == [IndependenceChanged(0, "declared")]
    assert "already" in fault(world)


def test_the_army_grows_with_the_nation_up_to_a_limit():
    arms = Counter(each.arm for each in army_against(799, RULES.diplomacy.crown).fighters)
    assert arms == {"infantry": 4, "cavalry": 2, "artillery": 2}
    assert len(army_against(9000, RULES.diplomacy.crown).fighters) == 16


@pytest.mark.parametrize("area", [(9, 8), (15, 8), (14, 0)])
def test_the_army_sails_lands_and_strikes_in_the_turn_foretold_unseen_by_others(area):
    world, _ = ripe(area)
    play(world, DECLARE)
    stages, due = [], set()
    while not told(world, 0, BattleFought):
        (army,) = view_of(world, 0).royal_armies
        assert not view_of(world, 1).royal_armies
        stages.append(army.stage)
        due |= {army.due} if army.area else set()
        play(world)
    assert stages[:7] == ["mustering"] * 4 + ["at_sea"] * 2 + ["ashore"]
    assert (due, distance(army.area, area)) == ({world.turn - 1}, 1)


def test_a_strong_garrison_wins_independence_for_good():
    world, _ = ripe(guards=12)
    play(world, DECLARE)
    heard = fight_it_out(world)
    assert IndependenceChanged(0, "won") in heard
    assert [each.change for each in heard if isinstance(each, RoyalArmyMoved)][:2] == ["sighted", "landed"]
    fallen = sum(len(each.record.losses(0)) for each in heard if isinstance(each, BattleFought))
    assert world.nations[0].levels_destroyed == 2 * fallen > 0
    assert (view_of(world, 0).is_independent, view_of(world, 0).royal_armies) == (True, ())


def test_a_lost_war_sacks_the_colony_and_ends_independence_for_a_time():
    world, colony = ripe()
    colony.stores, colony.people = Stores(goods=70), 3000
    play(world, DECLARE)
    (sacked,) = (each for each in fight_it_out(world) if isinstance(each, ColonySacked))
    assert (sacked.plunder.goods, colony.stores.goods, colony.seat) == (70, 0, 0)
    assert not view_of(world, 0).is_independent
    assert "put down" in fault(world)
    world.turn, colony.people = world.turn + 14, 600
    assert not fault(world)


def test_the_army_can_be_attacked_only_once_it_is_ashore():
    world, _ = ripe((4, 8))
    play(world, DECLARE)
    for _ in range(5):
        play(world)
    sent = len(view_of(world, 0).royal_armies[0].army.fighters)
    band = [unit(world, 0, "infantry", (14, 8), level=4) for _ in range(20)]
    orders = {"mission": "destroy", "target": view_of(world, 0).royal_armies[0].id}
    attack = {"units": {each.id: orders for each in band}}
    assert "no such target" in checked(world, 0, attack)[1][0].reason
    play(world)
    for each in band:
        each.area = view_of(world, 0).invaders[0].area
    play(world, attack)
    (battle,) = told(world, 0, BattleFought)
    (army,) = view_of(world, 0).royal_armies or [None]
    assert (battle.place, battle.record.armies[1].crown) == (None, True)
    assert (len(army.army.fighters) if army else 0) == sent - len(battle.record.losses(1)) < sent


def test_an_army_whose_colony_is_gone_makes_for_another():
    world, colony = ripe()
    play(world, DECLARE)
    for _ in range(5):
        play(world)
    add_colony(world, 0, (12, 2))
    del world.colonies[colony.id]
    assert {each.area for each in fight_it_out(world) if isinstance(each, BattleFought)} == {(12, 2)}
