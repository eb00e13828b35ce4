from shared.grid.routes import route


def test_a_route_is_straight_over_even_land_and_bends_round_what_is_dear():
    land = bytearray(25)
    assert route(bytes(land), 5, [10], (0, 0), (3, 3)) == [(1, 1), (2, 2), (3, 3)]
    land[2 * 5 + 2] = 1
    path = route(bytes(land), 5, [10, 40], (0, 2), (4, 2))
    assert (2, 2) not in path
    assert (len(path), path[-1]) == (4, (4, 2))
    assert route(bytes(land), 5, [10, 40], (1, 1), (1, 1)) == []


def test_a_route_that_is_barred_or_takes_too_long_to_find_ends_as_near_as_it_came():
    assert route(bytes([0, 0, 0, 1, 0]), 5, [10, 0], (0, 0), (4, 0)) == [(1, 0), (2, 0)]
    assert route(bytes(9), 9, [10], (0, 0), (8, 0), patience=2) == [(1, 0), (2, 0)]


def test_two_straight_steps_are_taken_where_they_cost_less_than_a_diagonal():
    land = bytes([0, 0, 1, 1])
    assert route(land, 2, [10, 100], (0, 0), (1, 1)) == [(1, 0), (1, 1)]
    assert route(land, 2, [10, 20], (0, 0), (1, 1)) == [(1, 1)]


def test_a_route_crosses_the_largest_map_and_stops_at_its_edge():
    land = bytes(255 * 255)
    assert route(land, 255, [1000], (254, 254), (0, 0), haste=50) == [(n, n) for n in range(253, -1, -1)]
    assert route(land, 255, [10], (252, 7), (300, 7)) == [(253, 7), (254, 7)]


def test_a_long_route_over_the_unexplored_runs_aslant_then_straight_and_still_heeds_what_is_known():
    land = bytearray(60 * 30)
    aslant, straight = [(n, n) for n in range(1, 21)], [(x, 20) for x in range(21, 51)]
    assert route(bytes(land), 60, [12, 0], (0, 0), (50, 20)) == aslant + straight
    land[20 * 60 + 45] = 1
    assert (45, 20) not in route(bytes(land), 60, [12, 0], (0, 0), (50, 20))


def test_a_search_leaves_nothing_behind_for_the_next():
    land = bytes(7 * 7)
    assert route(land, 7, [10], (0, 0), (6, 6), patience=5)[-1] == (5, 5)
    assert route(land, 7, [90], (0, 0), (6, 6)) == [(n, n) for n in range(1, 7)]
