import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dragons_client.games.newworld.ending import NewWorldEnding
from dragons_client.games.newworld.glory.score.screen import ScoreScreen
from dragons_server.games.newworld.diplomacy.independence import declare_independence
from dragons_server.games.newworld.ending import judge
from dragons_server.games.newworld.sight import update_knowledge
from shared.games.newworld.glory.charter import Charter
from shared.games.newworld.plan import Plan
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_client.games.newworld.sitting import Sitting
from tests.dragons_client.games.newworld.staging import stage
from tests.dragons_server.games.newworld.battle.field import colony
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
    assert [card.points.text() for card in screen.breakdown.cards.values()] == ["30", "7", "0", str(combat)]
    assert screen.total.caption.text() == f"{63 - combat} behind Henrik"


def test_equal_scores_share_a_place_and_those_who_are_out_come_last(qtbot):
    screen, _ = shown(qtbot, (5, 90, 20, 20), out=(1,))
    assert [screen.race.item(row).text() for row in range(4)] == [
        "1. Amara: 20 points",
        "1. Tomas: 20 points",
        "3. Isabel: 5 points",
        "4. Henrik: 90 points",
    ]


def test_the_header_gives_the_same_place_as_the_race(qtbot):
    _, world = shown(qtbot, (20, 90, 30, 5), out=(1,))
    captions = [each.text() for each in Sitting(qtbot, world).table.header().findChildren(QLabel)]
    assert "place 2 of 4" in captions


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


def test_each_ability_has_a_line_that_says_whether_it_can_be_lost(qtbot):
    screen, world = shown(qtbot, (100, 5))
    world.nations[0].charter = Charter(bonuses={"colonies": 100}, abilities=("colonist", "trickster"))
    Scene(world).show(screen)
    lines = {key: (card.points.text(), card.tag.text()) for key, card in screen.breakdown.cards.items()}
    assert (lines["colonies"], lines["colonist"]) == (("200", "+100%"), ("30", "can be lost"))
    assert lines["trickster"] == ("10", "safe")
    assert screen.breakdown.cards["trickster"].now.text() == "Rivals think that you have 230."
    assert screen.summary.text() == "Activity points: 200\nCan be lost: 30"


def test_a_rebel_is_told_that_the_points_for_independence_are_at_stake(qtbot):
    screen, world = shown(qtbot, (0, 0))
    assert screen.breakdown.cards["diplomacy"].now.text() == ""
    colony(world, 0, (14, 5))
    declare_independence(world, [Plan(independence=True), Plan()])
    update_knowledge(world)
    Scene(world).show(screen)
    assert "put down" in screen.breakdown.cards["diplomacy"].now.text()


def test_a_rivals_points_and_the_twists_are_told_once_the_game_is_over(qtbot):
    screen, world = shown(qtbot, (100, 200), last_turn=1, winning_score=1000)
    world.nations[0].charter, world.nations[0].feats.banked = Charter(abilities=("gambler",)), 700
    world.nations[1].charter = Charter(name="Sly", abilities=("trickster",))
    for expected in ("Custom nation", "Sly"):
        Scene(world).show(screen)
        screen.race.setCurrentRow(0)
        qtbot.keyClick(screen.race, Qt.Key.Key_Space)
        assert screen.nation.text() == expected
        judge(world)
    assert screen.breakdown.cards["trickster"].points.text() == "10"
    ending = NewWorldEnding(screen.stage)
    ending.present(screen.view, screen.seats, world.outcome, 0)
    assert ending.how.text().splitlines()[2:] == [
        "Isabel, a Gambler, pays for a bank of 7.",
        "Henrik, a Trickster, had 10 more than rivals saw.",
    ]
    assert ending.standings.item(0).text() == "1. Henrik, score 210: Sly · victorious"
