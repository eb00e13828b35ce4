from shared.grid.routes import route


def test_a_route_is_straight_over_even_land_and_bends_round_what_is_dear():
    land = bytearray(25)
    assert route(bytes(land), 5, [10], (0, 0), (3, 3)) == [(1, 1), (2, 2), (3, 3)]
    land[2 * 5 + 2] = 1
    path = route(bytes(land), 5, [10, 40], (0, 2), (4, 2))
    assert (2, 2) not in path
    assert (len(path), path[-1]) == (4, (4, 2))
    assert route(bytes(land), 5, [10, 40], (1, 1), (1, 1)) == []
