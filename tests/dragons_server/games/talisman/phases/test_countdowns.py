from shared.games.talisman.events import Deadlock, TwoPartsHeld
from tests.dragons_server.games.talisman.builder import HOMES, Tiny


def test_two_parts_show_their_holders_home_and_carriers_to_all():
    game = Tiny()
    carrier, _ = game.carrier(0, 1), game.dragon(0, (15, 3))
    view = game.month().view(1)
    assert [city.area for city in view.known_cities] == [HOMES[0]]
    assert [(dragon.id, dragon.carrier) for dragon in view.known_dragons] == [(carrier.id, True)]
    assert game.told(TwoPartsHeld, 1) == [TwoPartsHeld(0, 12)]


def test_two_parts_kept_for_twelve_months_tear_the_third_free():
    game = Tiny()
    game.carrier(0, 1), game.carrier(2, seat=1, at=(20, 9))
    game.months(12)
    assert (game.world.outcome, game.view(1).players[0].tears_free_in) == (None, 1)
    assert game.month().world.outcome.winners == [0]


def test_the_countdown_starts_again_once_a_part_has_been_lost():
    game = Tiny()
    carrier, thief = game.carrier(0, 1), game.dragon(1, (20, 9))
    game.months(5).give_part(1, thief)
    assert game.month().view().players[0].tears_free_in is None
    game.give_part(1, carrier)
    assert game.month().view().players[0].tears_free_in == 12


def test_when_three_rivals_keep_a_part_each_the_one_held_longest_hides_itself_anew():
    game = Tiny(seats=3)
    first = game.carrier(2, seat=1, at=(20, 9))
    game.month()
    game.carrier(0), game.carrier(1, seat=2, at=(14, 3))
    months = game.world.rules.talisman.months_of_deadlock
    assert game.month().told(Deadlock, 0) == [Deadlock(2, 1, months)]
    assert game.months(months - 1).told(Deadlock, 0) == [Deadlock(2, 1, 1)]
    assert game.month().told(Deadlock, 0) == [Deadlock(2, 1, 0)]
    assert [part.state for part in game.view().parts] == ["held", "held", "hidden"]
    assert not first.parts
    assert [game.view(seat).parts[2].narrowed for seat in range(3)] == [True, False, True]
    x, y = game.world.parts[2].area
    assert game.view().chart.lead_mask(2)[y, x]
