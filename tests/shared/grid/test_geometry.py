from shared.grid.geometry import (
    areas_around,
    areas_of,
    bearing,
    disc,
    distance,
    least_distance,
    mark_discs,
    wedge,
)

EVERYWHERE = [(x, y) for x in range(13) for y in range(11)]


def test_discs_and_lists_of_areas_agree_with_distance_even_at_the_edge():
    for centre, radius in (((6, 5), 4), ((0, 0), 3), ((12, 9), 0), ((2, 9), 30)):
        within = {area for area in EVERYWHERE if distance(centre, area) <= radius}
        assert (
            set(areas_of(disc(centre, radius, 13, 11))) == set(areas_around(centre, radius, 13, 11)) == within
        )


def test_every_area_lies_in_the_wedge_of_its_bearing():
    assert bearing((6, 5), (6, 0)) == "north"
    for x, y in set(EVERYWHERE) - {(6, 5)}:
        mask = wedge((6, 5), bearing((6, 5), (x, y)), 13, 11)
        assert mask[y, x]
        assert not mask[10 - y, 12 - x]


def test_many_discs_at_once_are_the_same_as_one_by_one():
    rim = [area for area in EVERYWHERE if area[0] == 0 or area[1] == 10]
    for centres in (rim[:2], rim):
        mask = disc((12, 0), 0, 13, 11)
        mark_discs(mask, centres, 3)
        near = {area for area in EVERYWHERE if least_distance(area, centres) <= 3}
        assert set(areas_of(mask)) == near | {(12, 0)}
