import pytest
from msgspec.structs import replace

from dragons_client.games.newworld.score.screen import ScoreScreen
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_client.games.newworld.score.staging import stage
from tests.dragons_server.games.newworld.builder import world_of


def shown(qtbot, scores, out=(), **options):
    world = world_of(teams=range(len(scores)), **options)
    for seat, (nation, score) in enumerate(zip(world.nations, scores, strict=True)):
        nation.colony_points, nation.out_at = score, 1 if seat in out else None
    screen = ScoreScreen()
    Scene(world).show(screen)
    stage(qtbot, screen)
    return screen, world


def test_the_players_own_points_are_shown_by_activity(qtbot):
    screen, world = shown(qtbot, (30, 100))
    world.nations[0].landmark_points, world.nations[0].levels_destroyed = 7, 2
    Scene(world).show(screen)
    combat = 2 * world.rules.points.level_destroyed
    assert [card.points.text() for card in screen.cards.values()] == ["30", "7", str(combat)]
    assert screen.total.caption.text() == f"{63 - combat} behind Henrik"


def test_equal_scores_share_a_place_and_those_who_are_out_come_last(qtbot):
    screen, _ = shown(qtbot, (5, 90, 20, 20), out=(1,))
    assert [screen.race.item(row).text() for row in range(4)] == [
        "1. Amara: 20 points",
        "1. Tomas: 20 points",
        "3. Isabel: 5 points",
        "4. Henrik: 90 points",
    ]


@pytest.mark.parametrize(
    ("winning", "share", "words"), [(1000, 0.1, "first to 1,000"), (0, 0.5, "highest score after turn 50")]
)
def test_the_race_is_to_the_winning_score_or_else_to_the_leader(qtbot, winning, share, words):
    screen, _ = shown(qtbot, (100, 200), winning_score=winning, last_turn=50)
    assert screen.race.share(0) == share
    assert words in screen.terms.text()
    assert screen.left.text() == "50 turns to play"


def test_a_watcher_sees_the_race_alone(qtbot):
    screen, _ = shown(qtbot, (1, 2))
    screen.present(replace(screen.view, seat=None), screen.plan, screen.seats)
    assert (screen.race.isVisible(), screen.total.isVisible()) == (True, False)
