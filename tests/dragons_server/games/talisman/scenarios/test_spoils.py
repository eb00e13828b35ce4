import pytest
from msgspec.structs import replace

from dragons_server.games.talisman.game import GAME
from shared.dice import Dice
from shared.games.talisman.pieces import Charm
from shared.scenarios.flagship.events import (
    SpoilsGained,
)
from tests.dragons_server.games.talisman.builder import HOMES, RULES
from tests.dragons_server.games.talisman.scenarios.duels import (
    ambush,
    flagship_game,
)


def owned(game, seat):
    world = game.world
    kinds = {
        "cities": world.cities_of(seat),
        "dragons": world.dragons_of(seat),
        "eggs": game.realms[seat].eggs,
    }
    return {kind: {each.id for each in held} for kind, held in kinds.items()}


def rich_victim(spoils, seed=0, cities=3, dragons=4, eggs=5):
    game = flagship_game(seed=seed, spoils=spoils)
    for index in range(cities):
        game.city((10 + 2 * index, 3), 1, tech=9)
    for index in range(dragons):
        game.dragon(1, (10 + index, 15))
    for _ in range(eggs):
        game.egg(1)
    return game


@pytest.mark.parametrize(("spoils", "counts"), [(0, (0, 0, 0)), (50, (2, 2, 3)), (100, (4, 4, 6))])
def test_the_victor_gets_the_share_and_is_told_how_many_of_each_kind(spoils, counts):
    game = rich_victim(spoils)
    ambush(game, 1, 0)
    before = owned(game, 0)
    after = owned(game.month(), 0)
    (told,) = game.told(SpoilsGained)
    assert tuple(len(after[kind] - before[kind]) for kind in after) == counts
    assert tuple(told.gains[kind] for kind in after) == counts
    assert [city.area for city in game.world.cities_of(0) if city.home] == [HOMES[0]]
    assert not game.told(SpoilsGained, 2)


@pytest.mark.parametrize("seed", range(30))
def test_everything_is_passed_on_or_destroyed_and_the_log_says_which(seed):
    dice = Dice.seeded(seed)
    spoils = (0, 50, 100, dice.below(101))[seed % 4]
    game = rich_victim(spoils, seed, dice.below(7), dice.below(7), dice.below(7))
    game.realms[1].gold = dice.between(500, 5000)
    ambush(game, 1, 0)
    had, victors, third = owned(game, 1), owned(game, 0), owned(game, 2)
    had["dragons"].remove(game.flagship(1).id)
    log, (gained,) = GAME.host_log(game.month().world), game.told(SpoilsGained)
    for kind, ids in had.items():
        passed = owned(game, 0)[kind] - victors[kind]
        assert passed <= ids
        assert len(passed) == gained.gains[kind]
        assert abs(100 * len(passed) - spoils * len(ids)) <= 50
        for each in ids:
            (line,) = [line for line in log if f"id {each}," in line]
            assert line.endswith("passed to seat 0" if each in passed else "destroyed")
            assert each in passed or each not in game.world.dragons
    ruins = [game.world.cities[each] for each in had["cities"] - owned(game, 0)["cities"]]
    assert all((c.seat, c.population, c.defence, c.tech) == (None, 500, 0, 0) for c in ruins)
    assert not any(owned(game, 1).values())
    assert owned(game, 2) == third
    victor, victim = game.realms[:2]
    purse, gold = replace(victim.ledger, dealings=0).closing, gained.gains["gold"]
    assert abs(100 * gold - spoils * purse) <= 50
    assert (victim.gold, victor.gold) == (0, replace(victor.ledger, dealings=gold).closing)
    assert victor.ledger.closing == victor.gold
    assert f"month 1: seat 1's gold: {gold} passed to seat 0, {purse - gold} destroyed" in log


def test_the_dice_pick_the_spoils():
    def areas(seed):
        game = rich_victim(50, seed)
        ambush(game, 1, 0)
        return tuple(city.area for city in game.month().world.cities_of(0))

    assert areas(0) == areas(0)
    assert len({areas(seed) for seed in range(6)}) > 1


def test_enchantments_end_and_eggs_arrive_cold():
    game = rich_victim(100)
    game.learn("mist", seat=1)
    game.egg(1, nest=0)
    for piece in (*game.world.cities_of(1), *game.world.dragons_of(1)):
        piece.charms = (Charm("ward", "Ward", "ward", 0, 9),)
    assert game.look().month({}, {"casts": [{"spell": "mist", "area": HOMES[1]}]}).world.workings
    ambush(game, 1, 0)
    view = game.month().view()
    assert not game.world.workings
    assert not any(piece.charms for piece in (*view.cities, *view.dragons))
    assert {(egg.nest, egg.warmth) for egg in view.eggs} == {(None, 0)}


def headwind_on(game, dragon, *casters):
    """Each casts it in a month of their own."""
    for seat in casters:
        game.learn("headwind", seat=seat)
        game.city((dragon.area[0] + seat, dragon.area[1]), seat)
        game.look().month(*[{}] * seat, {"casts": [{"spell": "headwind", "target": dragon.id}]})


@pytest.mark.parametrize(("casters", "lasts"), [((1,), False), ((2,), True), ((1, 2), True), ((2, 1), False)])
def test_a_spell_on_a_rivals_dragon_ends_with_whoever_last_cast_it(casters, lasts):
    game = flagship_game()
    bearer = game.dragon(0, (20, 3))
    headwind_on(game, bearer, *casters)
    assert [charm.spell for charm in bearer.charms] == ["headwind"]
    ambush(game, 1, 0)
    assert bool(game.month().world.dragons[bearer.id].charms) == lasts


def test_a_flagship_given_away_loses_its_givers_spells():
    game = flagship_game()
    flagship = game.flagship(0)
    assert game.cast("ward", flagship).world.dragons[flagship.id].charms
    game.month({"gifts": [{"to": 2, "piece": flagship.id}]})
    assert (flagship.seat, flagship.charms) == (2, ())
    assert not game.month().world.casters


def with_parts(game):
    game.give_part(0, game.dragon(1, (20, 5)))
    game.give_part(1, game.dragon(1, parts="store"))
    assert game.month().realms[1].vault == (1,)
    return game


def test_parts_go_to_the_victor_whatever_the_share_and_count_at_once():
    game = with_parts(flagship_game(spoils=0, victory="alongside"))
    game.give_part(2, game.flagship(1))
    ambush(game, 1, 0)
    assert game.month().told(SpoilsGained)[0].gains["parts"] == 2
    assert (game.world.outcome.ended_by, game.world.outcome.winners) == ("talisman", [0])
    assert game.world.outcome.scores[0] > 3 * RULES.score.part


def test_with_no_victor_parts_lie_where_they_were():
    game = with_parts(flagship_game())
    game.month({}, {"gifts": [{"to": 2, "piece": game.flagship(1).id}]})
    assert [(p.state, p.area) for p in game.world.parts[:2]] == [("dropped", (20, 5)), ("dropped", HOMES[1])]
