from shared.games.talisman.events import Battle, DragonFled, DragonSlain, PartChangedHands
from shared.grid.terrain import Terrain
from tests.dragons_server.games.talisman.builder import HOMES, Tiny, how_often

FIELD = (15, 10)


def sure(**options):
    return Tiny(**options).tune("battle", spotting=1000)


def test_at_no_courage_a_dragon_flees_home_at_its_first_wound():
    game = sure()
    coward, _ = game.dragon(0, FIELD, courage=0), game.dragon(1, FIELD, courage=100)
    game.month()
    assert len(game.told(Battle)[0].rounds) == 1
    assert game.told(DragonFled)
    assert (coward.area, coward.orders.mission, coward.orders.goal) == ((14, 9), "guard", HOMES[0])


def test_at_full_courage_a_dragon_fights_to_the_death():
    game = sure()
    hero, giant = game.dragon(0, FIELD, courage=100), game.dragon(1, FIELD, courage=100, quality=200)
    game.month()
    assert not game.lives(hero)
    assert game.told(DragonSlain)[0].by == 1
    assert giant.experience == 1


def test_a_dragon_that_defends_its_home_never_flees():
    game = sure()
    guard = game.dragon(0, courage=0)
    game.dragon(1, HOMES[0], courage=100, quality=200)
    game.month()
    assert not game.lives(guard)


def test_only_four_dragons_a_side_fight_in_a_round():
    game = sure()
    for seat in (0, 1) * 7:
        game.dragon(seat, FIELD, courage=100)
    (battle,) = game.month().told(Battle)
    assert len(battle.fighters) == 14
    assert max(len(bout.blows) for bout in battle.rounds) == 8
    assert len({blow.by for bout in battle.rounds for blow in bout.blows}) > 8


def test_all_blows_of_a_round_land_together_so_both_may_fall():
    game = sure()
    first, second = (game.dragon(seat, FIELD, courage=100, health=1) for seat in (0, 1))
    game.give_part(0, second)
    game.month()
    assert not game.lives(first)
    assert not game.lives(second)
    assert (game.world.parts[0].state, game.world.parts[0].area) == ("dropped", FIELD)


def test_armour_softens_blows():
    def first_blow(breed):
        game = sure().tune("battle", luck=0)
        game.dragon(0, FIELD), game.dragon(1, FIELD, breed=breed)
        (battle,) = game.month().told(Battle)
        return next(b.damage for b in battle.rounds[0].blows if battle.fighters[b.at].seat == 1)

    assert first_blow("armoured") < first_blow("strong")


def test_three_sides_fight_one_battle_and_only_they_get_the_report():
    game = sure(seats=4)
    for seat in range(3):
        game.dragon(seat, FIELD)
    game.month()
    assert game.told(Battle, 0) == game.told(Battle, 1) == game.told(Battle, 2) != game.told(Battle, 3)
    assert {fighter.seat for fighter in game.told(Battle)[0].fighters} == {0, 1, 2}


def test_a_carriers_killer_takes_the_part_and_all_are_told():
    game = sure(seats=3)
    game.give_part(0, game.dragon(0, FIELD, courage=100, health=1))
    killer = game.dragon(1, FIELD)
    game.month()
    assert killer.parts == (0,)
    assert game.told(PartChangedHands, 2) == [PartChangedHands(0, 1, "seized")]


def test_a_part_that_falls_in_water_lies_on_the_nearest_shore():
    game = sure()
    game.paint(Terrain.WATER, *game.world.around(FIELD, 1))
    game.give_part(0, game.dragon(0, FIELD, courage=100, health=1))
    game.dragon(1, FIELD, courage=100, health=1)
    game.month()
    assert game.world.parts[0].area in [(15, 8), (13, 10), (17, 10), (15, 12)]


def test_seat_order_gives_no_edge_in_battle():
    def lone_survivor(seed):
        game = sure(seed=seed)
        dragons = [game.dragon(seat, FIELD, courage=100) for seat in (0, 1)]
        game.month()
        return game.lives(dragons[0]) - game.lives(dragons[1])

    first, second = (how_often(lambda seed, won=won: lone_survivor(seed) == won, 200) for won in (1, -1))
    assert first > 10
    assert abs(first - second) < 12
