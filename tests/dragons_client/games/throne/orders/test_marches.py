import pytest

from dragons_client.games.throne.board.marks import corner_of
from shared.games.throne.commands import Move
from tests.dragons_client.games.throne.sitting import LEFT, RIGHT

WALL = "# # # # # #"


def arrive(game):
    game.qtbot.waitUntil(lambda: not game.table.hand.marches.queue)


def test_a_march_goes_round_crags_and_armies(sit):
    game = sit("Ca4 #", ". .b9")
    game.drag(0, 2)
    arrive(game)
    assert [move.target for move in game.sent] == [10, 21, 12, 2]
    assert game.world.troops[2] == 4


def test_a_march_waits_for_points_and_takes_no_bystanders_along(sit):
    game = sit("Ca3 .a5", WALL, points=6)
    game.drag(0, 2)
    game.tick(3)
    assert game.sent == [Move(0, 1, 3)]
    game.tick()
    arrive(game)
    assert game.world.troops[:3] == [0, 5, 3]


def test_a_march_goes_on_with_those_who_get_through(sit):
    game = sit("Ca40 ^ ~ .b3", WALL)
    game.drag(0, 5)
    arrive(game)
    assert 0 < game.world.troops[5] < 40
    assert game.world.troops[1:5] == [0] * 4


@pytest.mark.parametrize(
    "cancel",
    [
        lambda game: game.click(2, RIGHT),
        lambda game: game.press("throne_halt"),
        lambda game: game.type("x"),
        lambda game: game.qtbot.mouseClick(
            game.board, LEFT, pos=corner_of(game.board.box(3)).center().toPoint()
        ),
    ],
)
def test_a_march_can_be_cancelled(sit, cancel):
    game = sit("Ca3", points=0)
    game.drag(0, 3)
    assert game.table.hand.marches.queue
    cancel(game)
    game.tick(5)
    assert not game.sent


def test_a_march_halts_before_an_army_that_has_stepped_into_its_way(sit):
    game = sit("Ca3 . .b30", points=0)
    game.drag(0, 1)
    game.world.realms[1].points = 200
    game.rival(Move(2, 1, 30))
    game.tick(2)
    assert not game.sent
    assert game.words[0].startswith("Halted")


def test_a_march_outlasts_a_pause(sit):
    game = sit("Ca3")
    game.table.show_running(False)
    game.drag(0, 2)
    assert not game.sent
    game.table.show_running(True)
    arrive(game)
    assert game.world.troops[2] == 3


def test_a_step_whose_news_was_lost_with_the_link_is_not_taken_twice(sit):
    game = sit("Ca9", WALL)
    game.held = []
    game.type("3")
    game.drag(0, 2)
    answer, game.held = game.held[0], None
    game.table.show_running(False)
    answer("The link is down.")
    game.world.troops[:2], game.world.owners[1] = [6, 3], 0
    game.show()
    game.table.show_running(True)
    arrive(game)
    assert game.world.troops[0] == 6


def test_an_older_march_is_not_starved_by_a_cheaper_one(sit):
    game = sit("Ca3", "", ".a1", points=0)
    game.type("a")
    game.drag(0, 1)
    game.drag(20, 21)
    game.tick(3)
    assert not game.sent
    game.tick(3)
    arrive(game)
    assert game.sent == [Move(0, 1, 3), Move(20, 21, 1)]
