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
