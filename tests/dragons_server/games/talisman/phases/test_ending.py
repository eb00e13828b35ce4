from shared.games.talisman.events import Deadlock, PlayerOut, TwoPartsHeld
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


def holding(game, *parts, seat=0, at=(9, 9)):
    dragon = game.dragon(seat, at)
    for index in parts:
        game.give_part(index, dragon)
    return dragon


def test_who_holds_all_three_parts_at_the_end_of_a_month_wins():
    game = Tiny(seats=3)
    holding(game, 0, 1, 2, seat=1)
    outcome = game.month().world.outcome
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("talisman", [1], [2, 1, 2])


def test_two_parts_show_their_holders_home_and_carriers_to_all():
    game = Tiny()
    carrier, _ = holding(game, 0, 1), game.dragon(0, (15, 3))
    view = game.month().view(1)
    assert [city.area for city in view.known_cities] == [HOMES[0]]
    assert [(dragon.id, dragon.carrier) for dragon in view.known_dragons] == [(carrier.id, True)]
    assert game.told(TwoPartsHeld, 1) == [TwoPartsHeld(0, 12)]


def test_two_parts_kept_for_twelve_months_tear_the_third_free():
    game = Tiny()
    holding(game, 0, 1), holding(game, 2, seat=1, at=(20, 9))
    game.months(12)
    assert (game.world.outcome, game.view(1).players[0].tears_free_in) == (None, 1)
    assert game.month().world.outcome.winners == [0]


def test_the_countdown_starts_again_once_a_part_has_been_lost():
    game = Tiny()
    carrier, thief = holding(game, 0, 1), game.dragon(1, (20, 9))
    game.months(5).give_part(1, thief)
    assert game.month().view().players[0].tears_free_in is None
    game.give_part(1, carrier)
    assert game.month().view().players[0].tears_free_in == 12


def test_a_player_with_neither_eggs_nor_dragons_is_out_and_the_last_one_left_wins():
    game = Tiny()
    game.realms[0].eggs = []
    assert game.month().told(PlayerOut, 1) == [PlayerOut(0, "no_dragons")]
    outcome = game.world.outcome
    assert (outcome.ended_by, outcome.winners, outcome.out_at) == ("last_standing", [1], [1, None])


def test_a_player_who_is_out_keeps_no_old_ledger():
    game = Tiny(seats=3)
    game.realms[0].eggs = []
    assert game.months(2).view().ledger is None


def test_one_player_may_play_alone():
    assert Tiny(seats=1).months(3).world.outcome is None


def test_at_the_month_limit_a_part_counts_for_more_than_cities():
    game = Tiny(month_limit=2)
    holding(game, 0, seat=1)
    for x in range(10, 15):
        game.city((x, 3), seat=0)
    assert game.month().world.outcome is None
    assert (game.month().world.outcome.ended_by, game.world.outcome.winners) == ("limit", [1])


def test_only_equal_scores_tie():
    game = Tiny(seats=3, month_limit=1)
    game.learn("mend", seat=0), game.learn("veil", seat=2)
    assert (game.month().world.outcome.winners, game.world.outcome.ranks) == ([0, 2], [1, 3, 1])


def test_the_winning_score_ends_the_game():
    game = Tiny(winning_score=200)
    assert game.month().world.outcome is None
    game.city((9, 9), seat=1)
    assert (game.month().world.outcome.ended_by, game.world.outcome.winners) == ("score", [1])


def test_when_three_rivals_keep_a_part_each_the_one_held_longest_hides_itself_anew():
    game = Tiny(seats=3)
    first = holding(game, 2, seat=1, at=(20, 9))
    game.month()
    holding(game, 0), holding(game, 1, seat=2, at=(14, 3))
    months = game.world.rules.talisman.months_of_deadlock
    assert game.month().told(Deadlock, 0) == [Deadlock(2, 1, months)]
    assert game.months(months - 1).told(Deadlock, 0) == [Deadlock(2, 1, 1)]
    assert game.month().told(Deadlock, 0) == [Deadlock(2, 1, 0)]
    assert [part.state for part in game.view().parts] == ["held", "held", "hidden"]
    assert not first.parts
    assert [game.view(seat).parts[2].narrowed for seat in range(3)] == [True, False, True]
    x, y = game.world.parts[2].area
    assert game.view().chart.lead_mask(2)[y, x]
