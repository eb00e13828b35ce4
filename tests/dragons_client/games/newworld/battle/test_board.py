import pytest
from PySide6.QtCore import QPointF

from dragons_client.games.newworld.battle.board import BattleBoard
from dragons_client.games.newworld.battle.ground import Ground
from dragons_client.games.newworld.battle.reel import change_by
from dragons_client.games.newworld.battle.words import line_for
from dragons_client.theme.heraldry import Arms
from shared.games.newworld.battle.board import FILES, RANKS, Battle
from shared.games.newworld.battle.record import Deed, Halt, Move, Retreat, Strike
from shared.games.newworld.land.terrain import Terrain
from tests.dragons_client.games.newworld.battle.fights import RULES, army


def board_of(qtbot, battle, size=(900, 420)):
    board = BattleBoard()
    qtbot.addWidget(board)
    board.resize(*size)
    board.draw_up(battle, Ground(Terrain.DESERT, (Arms(0, 0), Arms(1, 1))))
    return board


@pytest.mark.parametrize("size", [(700, 400), (1400, 700)])
def test_every_square_and_every_piece_can_be_pointed_at(qtbot, size):
    battle = Battle.drawn_up(
        army(0, *["infantry"] * 10, "cavalry", "artillery"), army(1, "infantry"), RULES.battle
    )
    board = board_of(qtbot, battle, size)
    squares = [(file, rank) for file in range(FILES) for rank in range(RANKS)]
    assert [board.square_at(board.middle_of(square)) for square in squares] == squares
    assert [
        board.piece_at(board.plan.spots(board.battle)[number].box.center()) for number in range(13)
    ] == list(range(13))
    assert (board.square_at(QPointF(5, 5)), board.piece_at(QPointF(5, 5))) == (None, None)


def test_a_great_reserve_stays_in_the_picture(qtbot):
    board = board_of(
        qtbot, Battle.drawn_up(army(0, *["infantry", "cavalry"] * 100), army(1, "infantry"), RULES.battle)
    )
    assert all(
        board.rect().toRectF().contains(board.plan.spots(board.battle)[number].box) for number in range(201)
    )


@pytest.mark.parametrize(
    ("deed", "words"),
    [
        (Deed(Move(0, (0, 2))), "Cavalry moves along the line."),
        (Deed(Move(0, (1, 1))), "Cavalry falls back."),
        (Deed(Strike(0, 1), 0), "Cavalry charges Infantry. No hit."),
        (Deed(Strike(0, 1), 2), "Cavalry charges Infantry. 2 hits."),
        (Deed(Strike(0, 1), 9), "Cavalry charges Infantry. Infantry falls!"),
        (Deed(Move(0, (1, 3))), "Cavalry takes the flag!"),
        (Deed(Halt()), "Isabel halts."),
        (Deed(Retreat()), "Isabel retreats."),
    ],
)
def test_each_deed_is_told_and_shown(qtbot, deed, words):
    battle = Battle.drawn_up(army(0, "cavalry"), army(1, "infantry"), RULES.battle)
    battle.apply(Deed(Move(0, (1, 2))))
    change = change_by(battle, deed)
    assert line_for(change, ("Isabel", "Henrik")).words == words
    board = board_of(qtbot, battle, (420, 220))
    still = board.grab().toImage()
    board.show_change(change, 0.6)
    assert board.grab().toImage() != still
