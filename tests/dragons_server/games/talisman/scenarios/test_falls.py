import pytest

from dragons_server.games.talisman.game import GAME
from shared.games.talisman.events import DragonReborn, PlayerOut
from shared.scenarios.flagship.events import FlagshipFell, RanksTold, SpoilsGained
from tests.dragons_server.games.talisman.builder import HOMES, RULES
from tests.dragons_server.games.talisman.scenarios.duels import (
    FIELD,
    ambush,
    falls,
    flagship_game,
    place,
    sight,
)


def test_a_flagship_slain_by_a_dragon_puts_its_owner_out_and_everyone_is_told():
    game = flagship_game()
    flagship = game.flagship(1)
    ambush(game, 1, 0)
    game.month()
    assert falls(game) == [(1, "destroyed", 0, 50)]
    assert [realm.out_at for realm in game.realms] == [None, 1, None]
    (told,) = game.told(FlagshipFell, 2)
    assert (told.fall.id, told.fall.name) == (flagship.id, flagship.name)
    assert told in GAME.public_events(game.world)
    assert game.told(PlayerOut, 2) == [PlayerOut(1, "scenario", 0)]
    assert sight(game, 1).own is None


@pytest.mark.parametrize(("owner", "share"), [(0, 50), (None, 0)])
def test_a_citys_defence_makes_its_owner_the_victor_and_a_free_citys_nobody(owner, share):
    game = flagship_game()
    game.city(FIELD, owner, defence=500)
    flagship = place(game.flagship(1), FIELD, health=1)
    game.look().month({}, {"dragons": {str(flagship.id): {"mission": "conquer"}}})
    assert falls(game) == [(1, "destroyed", owner, share)]
    assert bool(game.told(SpoilsGained)) == bool(share)


def test_a_fireball_alone_fells_no_flagship_and_an_enthralment_captures_it():
    game = flagship_game(spoils=0, disclosure="own")
    flagship = place(game.flagship(1), (4, 2), health=2)
    assert not falls(game.cast("fireball", flagship))
    assert falls(game.cast("enthral", flagship)) == [(1, "captured", 0, 0)]
    assert (flagship.seat, flagship.guise, game.lives(flagship)) == (0, None, True)


def test_a_gift_makes_no_victor_even_if_the_dragon_is_then_slain():
    game = flagship_game()
    flagship = game.flagship(1)
    ambush(game, 1, 0)
    game.month({}, {"gifts": [{"to": 2, "piece": flagship.id}]})
    assert not game.lives(flagship)
    assert falls(game) == [(1, "given", None, 0)]


def test_a_flagship_eats_first_and_unfed_it_deserts_with_no_victor():
    game = flagship_game().tune("cities", people_a_coin=1_000_000)
    flagship, other = game.flagship(1), game.dragon(1)
    game.realms[1].gold = RULES.stages["elder"].food * RULES.money.home_appetite
    game.month()
    assert (flagship.hunger, other.hunger) == (0, 1)
    assert falls(game.months(RULES.money.months_to_desert)) == [(1, "deserted", None, 0)]


def test_a_flagship_falls_with_its_home_to_the_conqueror_who_gets_what_it_carried():
    game = flagship_game(spoils=100)
    flagship, city = place(game.flagship(1), FIELD), game.city((20, 5), 1)
    game.give_part(0, flagship)
    game.home(1).defence = 0
    game.dragon(0, HOMES[1], "conquer")
    game.look().month()
    assert falls(game) == [(1, "home_lost", 0, 100)]
    assert game.told(PlayerOut) == [PlayerOut(1, "conquered", 0)]
    assert (city.seat, game.lives(flagship), game.realms[0].vault) == (0, False, (0,))


def test_a_rebel_home_makes_no_victor_and_the_flagships_part_lies_where_it_was():
    game = flagship_game()
    game.give_part(0, place(game.flagship(1), FIELD))
    game.home(1).uprising, game.home(1).warned = 100, True
    game.month({}, {"cities": {str(game.home(1).id): {"tax": 100}}})
    assert falls(game) == [(1, "home_lost", None, 0)]
    assert (game.world.parts[0].state, game.world.parts[0].area) == ("dropped", FIELD)


def test_phoenix_saves_a_flagship():
    game = flagship_game()
    game.cast("phoenix", game.flagship(0))
    ambush(game, 0, 1)
    assert game.month().told(DragonReborn)
    assert not falls(game)


def test_the_safe_months_shelter_a_flagship_only_at_home():
    game = flagship_game(terms={"safe_months": 5})
    ambush(game, 1, 0, HOMES[1])
    ambush(game, 2, 0)
    assert falls(game.month()) == [(2, "destroyed", 0, 50)]


def test_of_two_flagships_that_kill_each_other_neither_inherits():
    game = flagship_game(spoils=100)
    cities = [game.city((10 + seat, 3), seat) for seat in (0, 1)]
    for seat in (0, 1):
        place(game.flagship(seat), FIELD, health=1)
    assert falls(game.month()) == [(0, "destroyed", 1, 0), (1, "destroyed", 0, 0)]
    assert [(city.seat, city.defence) for city in cities] == [(None, 0)] * 2
    assert not game.told(SpoilsGained, 0) + game.told(SpoilsGained, 1)
    outcome = game.world.outcome
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("flagship", [2], [2, 2, 1])


def test_a_victor_who_falls_to_a_third_in_that_month_hands_on_only_its_own():
    game = flagship_game(spoils=100)
    first, second = game.city((10, 3), 0), game.city((12, 3), 1)
    ambush(game, 0, 1), ambush(game, 1, 2, (20, 10))
    game.month()
    assert (first.seat, second.seat) == (None, 2)


def test_nobody_wins_when_the_last_two_fall_together():
    game = flagship_game(2)
    ambush(game, 0, 1), ambush(game, 1, 0, (20, 10))
    outcome = game.month().world.outcome
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("flagship", [], [1, 1])


def test_ranks_are_told_every_month_shared_and_never_skipped():
    game = flagship_game(4, terms={"month_limit": 3})
    assert game.month().told(RanksTold, 3) == [RanksTold((1, 1, 1, 1), False)]
    ambush(game, 1, 0)
    assert game.month().told(RanksTold, 1) == [RanksTold((1, 2, 1, 1), True)]
    ambush(game, 2, 0, (20, 10)), ambush(game, 3, 0, (10, 10))
    assert game.month().world.outcome.ranks == [1, 3, 2, 2]
    assert "month 3: seat 1 goes from rank 2 to rank 3" in GAME.host_log(game.world)


def test_a_team_plays_on_without_a_fallen_member_and_wins_together():
    game = flagship_game(teams=[0, 0, 1])
    ambush(game, 1, 2)
    assert not game.month().world.outcome
    ambush(game, 2, 0, (20, 10))
    outcome = game.month().world.outcome
    assert (outcome.winners, outcome.ranks) == ([0, 1], [1, 1, 2])


def test_the_talisman_wins_only_alongside_and_otherwise_survivors_share_the_limit():
    def outcomes(victory):
        game = flagship_game(4, victory=victory, terms={"month_limit": 2, "winning_score": 2000})
        ambush(game, 3, 1)
        game.dragon(1)
        for index in range(3):
            game.give_part(index, game.flagship(0))
        outcome = game.month().world.outcome or game.month().world.outcome
        return game.world.month - 1, outcome.ended_by, outcome.winners, outcome.ranks

    assert outcomes("alongside") == (1, "talisman", [0], [1, 2, 2, 3])
    assert outcomes("only") == (2, "limit", [0, 1, 2], [1, 1, 1, 2])


def test_a_lone_player_plays_on():
    assert not flagship_game(1).month().world.outcome
