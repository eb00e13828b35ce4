from dataclasses import replace

import pytest

from dragons_client.games.throne.truce import truce_left
from dragons_server.games.throne.game import GAME
from tests.dragons_client.games.throne.sitting import seats_for
from tests.dragons_server.games.throne.builder import world_of


def seated(world, *levels):
    """Seat 0 is the player's."""
    own, *others = seats_for(world)
    return [
        own,
        *(
            replace(seat, controller=level) if level in ("player", "caretaker") else replace(seat, bot=level)
            for seat, level in zip(others, levels, strict=True)
        ),
    ]


@pytest.mark.parametrize(
    ("levels", "teams", "left"),
    [
        (("easy", "hard"), [0, 1, 2], 59),
        (("easy", "hard"), [0, 1, 0], 239),
        (("easy", "caretaker"), [0, 1, 2], 119),
        (("easy", "idle"), [0, 1, 2], 239),
        (("easy", "random"), [0, 1, 2], 0),
        (("player", "idle"), [0, 1, 2], 0),
    ],
)
def test_the_truce_lasts_until_the_first_rival_bot_may_strike(levels, teams, left):
    world = world_of("Ca Cb Cc", teams=teams)
    assert truce_left(GAME.view(world, 0), seated(world, *levels)) == left


def test_the_truce_is_counted_down_and_its_end_is_told_once(sit):
    game = sit("Ca")
    game.world.tick = 117
    game.table.show_seats(seated(game.world, "normal"), True)
    game.tick()
    label = game.table.margin.truce
    assert (label.isVisible(), label.text()) == (True, "Bots spare your towns and cities for 0:02.")
    game.tick(4)
    assert not label.isVisible()
    assert [(line.when, line.text) for line in game.log] == [("1:59", "The truce is over: bots may attack.")]
