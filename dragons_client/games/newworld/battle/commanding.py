"""The battle board under a player's hand: choose a fighter, see what it may do, and point at one."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from dragons_client.games.newworld.battle.board import BattleBoard
from dragons_client.games.newworld.battle.layout import facing
from dragons_client.games.newworld.vocabulary import percent
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import round_pen
from shared.games.newworld.battle.board import FLAGS, other
from shared.games.newworld.battle.odds import chance_of_hits
from shared.games.newworld.battle.record import Move, Strike

Choice = Move | Strike

ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_MARK = 17


class CommandBoard(BattleBoard):
    decided = Signal(object)
    pointed = Signal()
    """The chosen fighter has changed, or the choice that is pointed at."""
    hurried = Signal()
    """A click or a key, while it takes no orders."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("command_board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.commanding = False
        self.chosen: int | None = None
        self.pointer: Choice | None = None

    def command(self, commanding: bool) -> None:
        """Keeps the chosen fighter while it can act. Otherwise one who can strike comes first."""
        self.commanding = commanding
        if commanding:
            able = self.able()
            strikers = [number for number in able if self.battle.targets(number)]
            self._choose(self.chosen if self.chosen in able else next(iter(strikers or able), None))
        self.update()

    def able(self) -> list[int]:
        return [number for number in self.battle.standing(self.battle.side) if self.choices(number)]

    def choices(self, number: int | None) -> list[Choice]:
        """Strikes, and then moves, the boldest first."""
        if number is None:
            return []
        battle = self.battle
        far = FLAGS[other(battle.side)][1]
        moves = sorted(battle.moves(number), key=lambda to: abs(to[1] - far))
        return [
            *(Strike(number, each) for each in battle.targets(number)),
            *(Move(number, to) for to in moves),
        ]

    def mark_of(self, choice: Choice) -> QPointF:
        """Where its mark is. A move's keeps clear of those who stand on the square."""
        if isinstance(choice, Strike):
            spot = self.plan.spots(self.battle)[choice.target]
            return spot.foot - QPointF(0, spot.size * 0.1)
        if any(piece.square == choice.to for piece in self.battle.pieces):
            return self.plan.point(choice.to[0] + 0.6, choice.to[1] + 0.1)
        return self.middle_of(choice.to)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found = self._under(event.position()) if self.commanding else None
        self.setCursor(Qt.CursorShape.ArrowCursor if found is None else Qt.CursorShape.PointingHandCursor)
        if isinstance(found, Choice) and found != self.pointer:
            self._point(found)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.commanding:
            self.hurried.emit()
            return
        found = self._under(event.position(), choosing=event.button() != Qt.MouseButton.RightButton)
        if isinstance(found, int):
            self._choose(found)
        elif found:
            self.decided.emit(found)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, enter = Qt.Key(event.key()), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (enter or key in ARROWS or key == Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not self.commanding:
            self.hurried.emit()
        elif self.chosen is None or self.pointer is None:
            return
        elif key in ARROWS:
            choices = self.choices(self.chosen)
            self._point(choices[(choices.index(self.pointer) + ARROWS[key]) % len(choices)])
        elif not enter:
            able, way = self.able(), -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._choose(able[(able.index(self.chosen) + way) % len(able)])
        elif not event.isAutoRepeat():
            self.decided.emit(self.pointer)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.commanding:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for choice in reversed(self.choices(self.chosen)):
                    if isinstance(choice, Move):
                        self._paint_move(painter, choice)
                    else:
                        self._paint_strike(painter, choice)

    def _paint_beneath(self, painter: QPainter) -> None:
        if not self.commanding:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        spots, unit = self.plan.spots(self.battle), self.plan.unit
        rings = dict.fromkeys(self.able(), palette.IVORY)
        for choice in self.choices(self.chosen):
            if isinstance(choice, Strike):
                rings[choice.target] = palette.SELECTION
            else:
                lit = choice == self.pointer
                painter.setPen(round_pen(palette.faded(palette.IVORY, 0.9), (3 if lit else 1.5) * unit))
                painter.setBrush(palette.faded(palette.IVORY, 0.6 if lit else 0.36))
                painter.drawPolygon(self.plan.outline(choice.to))
        for number in sorted(rings, key=lambda number: number == self.chosen):
            spot, chosen = spots[number], number == self.chosen
            painter.setPen(
                round_pen(palette.IVORY if chosen else rings[number], (3.5 if chosen else 2) * unit)
            )
            painter.setBrush(palette.GOLD if chosen else palette.faded(rings[number], 0.2))
            wide = spot.size * (0.5 if chosen else 0.42)
            painter.drawEllipse(spot.foot + QPointF(0, spot.size * 0.04), wide, wide * 0.4)

    def _paint_move(self, painter: QPainter, move: Move) -> None:
        """An arrowhead, which points the way that the fighter would go."""
        middle, lit = self.mark_of(move), move == self.pointer
        radius = _MARK * self.plan.unit * (1.1 if lit else 0.85)
        painter.setPen(round_pen(palette.IVORY if lit else palette.GOLD, radius * 0.16))
        painter.setBrush(palette.PANEL_TOP)
        painter.drawEllipse(middle, radius, radius)
        file, rank = self.battle.pieces[move.fighter].square or (
            move.to[0],
            move.to[1] - facing(self.battle.side),
        )
        painter.save()
        painter.translate(middle)
        takes_flag = move.to == FLAGS[other(self.battle.side)]
        painter.rotate(0 if takes_flag else math.degrees(math.atan2(move.to[0] - file, move.to[1] - rank)))
        box = QRectF(-0.7 * radius, -0.7 * radius, 1.4 * radius, 1.4 * radius)
        art.paint_icon(painter, "flag" if takes_flag else "next", box)
        painter.restore()

    def _paint_strike(self, painter: QPainter, strike: Strike) -> None:
        """The chance to wound."""
        lit, size = strike == self.pointer, max(fonts.SMALL, round(16 * self.plan.unit))
        plate = QRectF(0, 0, size * 3.0, size * 1.45)
        plate.moveCenter(self.mark_of(strike))
        painter.setPen(round_pen(palette.IVORY if lit else palette.GOLD_DARK, size * (0.17 if lit else 0.1)))
        painter.setBrush(palette.BANNER if lit else palette.PANEL_TOP)
        painter.drawRoundedRect(plate, size * 0.7, size * 0.7)
        painter.setPen(palette.IVORY)
        painter.setFont(fonts.font(size, fonts.BOLD))
        words = percent(chance_of_hits(self.battle, strike, 1))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, words)

    def _under(self, point: QPointF, *, choosing: bool = True) -> Choice | int | None:
        """A mark comes before a figure, and a figure before the ground."""
        choices, number, square = self.choices(self.chosen), self.piece_at(point), self.square_at(point)
        for choice in choices:
            if (self.mark_of(choice) - point).manhattanLength() <= 1.3 * _MARK * self.plan.unit:
                return choice
        if choosing and number in self.able():
            return number
        aimed = [each for each in choices if isinstance(each, Strike) and each.target == number]
        moves = [each for each in choices if isinstance(each, Move) and each.to == square]
        return aimed[0] if aimed else moves[0] if moves else None

    def _choose(self, number: int | None) -> None:
        self.chosen = number
        self._point(next(iter(self.choices(number)), None))

    def _point(self, choice: Choice | None) -> None:
        self.pointer = choice
        self.pointed.emit()
        self.update()
