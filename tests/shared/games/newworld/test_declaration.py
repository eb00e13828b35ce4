"""The host's options that no phase's own tests cover."""

import pytest

from dragons_server.games.newworld.game import GAME
from shared.games.newworld.declaration import map_size
from tests.dragons_server.games.newworld.builder import checked, unit, world_of
from tests.dragons_server.games.newworld.wanderer import begun


def test_the_default_countdowns_add_up_to_two_hours():
    options = GAME.declaration.checked({}, GAME.declaration.default_seats)
    assert options["turn_seconds"] * options["last_turn"] == 2 * 3600


@pytest.mark.parametrize(
    ("given", "seats", "size"),
    [({}, 2, (54, 54)), ({}, 8, (94, 94)), ({"width": 255}, 2, (255, 54)), ({"height": 32}, 8, (94, 32))],
)
def test_the_map_suits_the_seats_unless_a_side_is_given(given, seats, size):
    assert map_size(GAME.declaration.checked(given, seats), seats) == size


def test_the_land_has_the_size_and_the_tribes_that_were_asked_for():
    world = begun(1, seats=2, width=60, height=45, tribes=9)
    assert (world.land.width, world.land.height) == (60, 45)
    assert len({tribe.name for tribe in world.tribes}) == 9


@pytest.mark.parametrize("steps", [True, False])
def test_a_unit_steps_at_once_only_if_the_host_allows_it(steps):
    world = world_of(steps=steps)
    explorer = unit(world, 0, "explorer", (5, 5))
    plan, dropped = checked(world, 0, {"steps": [{"unit": explorer.id, "area": (6, 5)}]})
    assert (len(plan.steps), len(dropped)) == ((1, 0) if steps else (0, 1))
