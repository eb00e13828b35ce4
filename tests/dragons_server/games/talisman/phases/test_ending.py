from shared.games.talisman.events import PlayerOut
from tests.dragons_server.games.talisman.builder import Tiny


def test_who_holds_all_three_parts_at_the_end_of_a_month_wins():
    game = Tiny(seats=3)
    game.carrier(0, 1, 2, seat=1)
    outcome = game.month().world.outcome
    assert (outcome.ended_by, outcome.winners, outcome.ranks) == ("talisman", [1], [2, 1, 2])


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
    game.carrier(0, seat=1)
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
