import pytest
from msgspec import json
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from dragons_server.games.hand_move import HandMove
from dragons_server.games.newworld.game import GAME
from shared.games.newworld.battle.record import Halt, Move, Retreat, Strike
from shared.protocol.messages import Battle, OwnBattle
from tests.dragons_client.games.bare_frame import raw
from tests.dragons_client.games.newworld.sitting import Sitting
from tests.dragons_server.games.newworld.battle.front import coast, front
from tests.dragons_server.games.newworld.builder import checked
from tests.shared.games.newworld.battle.actions import legal_actions

Key = Qt.Key


class Fighter:
    """Seat 0, against the computer. Its gun is fighter 3, and faces fighter 4."""

    def __init__(self, qtbot, hands=(0,), scene=lambda: front(2)):
        self.scene, self.sitting = scene, Sitting(qtbot, scene())
        self.table = self.sitting.table
        self.card, self.sent, self.sounds, self.moves = self.table.battle, [], [], []
        self.table.battle_moved.connect(lambda battle, step, move: self.sent.append(move))
        self.table.sounded.connect(self.sounds.append)
        self.press = lambda *keys: [qtbot.keyClick(self.card.board, key) for key in keys]
        self.begin(hands)

    def begin(self, hands=(0,)):
        world = self.scene()
        plans = [checked(world, seat, {"by_hand": True})[0] for seat in range(len(world.nations))]
        self._show(GAME.battles.advance(world, plans, list(hands), self.moves))

    def answer(self, action):
        self.moves.append(HandMove(0, json.encode(action)))
        self._show(self.battle.after(self.moves[-1]))

    def hand_over(self, clock, seat=0):
        self.moves.append(HandMove(seat, None))
        self._show(self.battle.after(self.moves[-1]), clock)

    def _show(self, battle, clock=9):
        self.battle = battle
        own = OwnBattle(
            battle=battle.id,
            step=battle.step,
            mover=battle.mover,
            hands=list(battle.hands),
            clock=clock,
            view=raw(battle.view()),
        )
        self.table.show_battle(Battle(game_id=1, turn=1, seconds_left=18, own=own))


@pytest.fixture
def ann(qtbot):
    return Fighter(qtbot)


def test_one_who_can_strike_is_chosen_first_with_its_odds_and_a_move_is_sent_once(ann):
    # Three shots at 35% wound unless all miss: 1 - 0.65^3. They cannot take 4 health.
    assert ann.card.verdict.text().endswith("3 × 35% to hit: 72% to wound, 0% to kill.")
    ann.press(Key.Key_Return, Key.Key_Return, Key.Key_E)
    assert ann.sent == [Strike(3, 4)]


def test_the_keys_reach_every_legal_move_and_strike(ann):
    board, reached = ann.card.board, set()
    for _ in range(4):
        for _ in range(4):
            reached.add(board.pointer)
            ann.press(Key.Key_Right)
        ann.press(Key.Key_Space)
    assert reached == {each for each in legal_actions(board.battle) if isinstance(each, Move | Strike)}


def test_a_retreat_must_be_confirmed(ann):
    ann.press(Key.Key_R)
    assert ann.sent == []
    ann.table.window().findChild(QPushButton, "retreat_confirm").click()
    assert ann.sent == [Retreat()]


def test_a_paused_battle_takes_no_move(ann):
    ann.table.show_battle_running(False)
    ann.press(Key.Key_Return, Key.Key_E, Key.Key_C)
    ann.table.show_battle_running(True)
    ann.press(Key.Key_C)
    assert ann.sent == [None]


def test_the_enemys_round_is_played_and_a_key_skips_it_without_giving_an_order(ann):
    ann.answer(Halt())
    assert (ann.card.playback.playing, ann.card.board.commanding) == (True, False)
    ann.press(Key.Key_Return)
    assert (ann.card.board.commanding, ann.card.board.battle.round, ann.sent) == (True, 2, [])
    assert ann.sounds == ["alarm", "turn"]


def test_the_goal_and_the_last_round_are_on_the_card(ann):
    assert "enemy's flag, or fell them all, within 15 rounds." in ann.card.hint.text()
    assert ann.card.round.text() == "Round 1 of 15"


@pytest.mark.parametrize(("clock", "heading"), [(9, "The computer leads"), (0, "Out of time")])
def test_the_card_says_why_the_computer_leads(ann, clock, heading):
    ann.hand_over(clock)
    assert ann.card.result.text() == heading


def test_the_last_blow_is_not_shown_again_while_a_move_is_on_its_way(ann):
    ann.answer(Strike(3, 4))
    ann.press(Key.Key_Space)
    ann.card.board.command(False)
    calm = ann.card.board.grab().toImage()
    ann.card.board.command(True)
    ann.press(Key.Key_E)
    assert (ann.sent, ann.card.board.grab().toImage()) == ([Halt()], calm)


def test_a_battle_that_the_computer_finishes_reaches_its_result_before_the_next(ann):
    ann.hand_over(9)
    ann.begin()
    clock = ann.card.playback.clock
    clock.setCurrentTime(clock.duration())
    assert ann.card.result.text() in ("Victory", "Defeat")


def test_a_result_is_seen_before_the_next_battle(ann):
    ann.answer(Retreat())
    ann.press(Key.Key_Space)
    ann.begin()
    assert ann.card.result.text() == "Defeat"
    ann.press(Key.Key_Space)
    assert (ann.card.result.text(), ann.card.own.battle) == ("Your move", ann.battle.id)


@pytest.mark.parametrize("by_key", [False, True])
def test_closing_a_result_leads_to_the_battle_that_waits(ann, by_key):
    ann.answer(Retreat())
    ann.press(Key.Key_Space)
    ann.begin()
    ann.press(Key.Key_Escape) if by_key else ann.card.leave.click()
    assert (ann.card.isVisible(), ann.card.result.text()) == (True, "Your move")


def test_a_fighter_is_told_when_the_computer_takes_over_the_enemy(qtbot):
    ann = Fighter(qtbot, hands=(0, 1))
    ann.answer(Halt())
    assert not ann.card.news.isVisible()
    ann.hand_over(9, seat=1)
    assert ann.card.news.isVisible()
    assert ann.card.news.text() == "The computer has taken over from Henrik."


def test_a_siege_and_a_sea_battle_are_fought_to_their_ends_by_the_keys(qtbot):
    ann, results = Fighter(qtbot, scene=coast), {}
    for is_last in (False, True):
        while ann.battle.mover is not None:
            ann.press(Key.Key_Return if ann.card.board.pointer else Key.Key_E)
            ann.answer(ann.sent.pop())
            ann.card.playback.seek(ann.battle.step)
        results[ann.card.title.text()] = ann.card.result.text()
        if not is_last:
            ann.begin()
            ann.press(Key.Key_Space)
    assert results == {"The assault on Haven": "Victory", "A battle at sea": "Victory"}


def test_only_those_who_can_leave_their_rank_are_sent_for_the_flag(qtbot, ann):
    admiral = Fighter(qtbot, scene=coast)
    at_sea = admiral.card
    assert at_sea.board.ground.afloat
    assert ("flag" in ann.card.hint.text(), "flag" in at_sea.hint.text()) == (True, False)
