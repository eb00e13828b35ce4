from itertools import pairwise

from shared.dice import Dice
from shared.grid.waves import Waves, squares_of


def steps_from(open_squares, starts):
    steps = {area: 0 for area in starts if area in open_squares}
    reached = list(steps)
    for x, y in reached:
        for area in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            if area in open_squares and area not in steps:
                steps[area] = steps[x, y] + 1
                reached.append(area)
    return steps


def test_a_way_is_as_short_as_a_plain_search_finds_and_never_wraps_round_an_edge():
    dice, found = Dice.seeded(1), []
    for _ in range(300):
        width, height = dice.between(1, 14), dice.between(1, 14)
        areas = [(x, y) for y in range(height) for x in range(width)]
        terrain = bytes(dice.chance(55) for _ in areas)
        open_squares = {area for area, kind in zip(areas, terrain, strict=True) if kind}
        starts, goals = (tuple(dice.pick(areas) for _ in range(2)) for _ in range(2))
        way = Waves(squares_of(terrain, width, b"\1"), width).way(starts, goals)
        steps = steps_from(open_squares, starts)
        assert len(way) - 1 == min((steps[goal] for goal in goals if goal in steps), default=-1)
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(way))
        assert not way or (way[0] in starts and way[-1] in goals and open_squares >= set(way))
        found.append(bool(way))
    assert 50 < sum(found) < 250


def test_a_way_across_open_ground_keeps_to_the_straight_line():
    way = Waves(squares_of(bytes(100), 10, b"\0"), 10).way(((0, 0),), ((9, 3),))
    assert [y for _, y in way] == [0, 0, 1, 1, 1, 2, 2, 2, 3, 3]


def test_a_search_that_is_taken_up_again_finds_what_a_new_one_would():
    dice, areas = Dice.seeded(2), [(x, y) for y in range(12) for x in range(12)]
    passable = squares_of(bytes(dice.chance(60) for _ in areas), 12, b"\1")
    used, ports = Waves(passable, 12), [(dice.pick(areas), dice.pick(areas)) for _ in range(20)]
    pairs = [(starts, goals) for starts in ports for goals in ports]
    ways = [used.way(*pair) for pair in pairs]
    assert ways == [Waves(passable, 12).way(*pair) for pair in pairs]
    assert 100 < sum(map(bool, ways)) < len(ways)
