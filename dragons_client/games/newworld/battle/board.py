"""The battle board: it shows a position or a moment of one deed, and tells what lies under a point.

It keeps no time and knows no record, so that whoever drives it may be a recording or a player.
"""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from dragons_client.games.newworld.battle.effects import paint_words
from dragons_client.games.newworld.battle.ground import Ground, paint_ground
from dragons_client.games.newworld.battle.layout import Layout
from dragons_client.games.newworld.battle.reel import Change
from dragons_client.games.newworld.battle.tableau import Tableau
from dragons_client.games.newworld.battle.words import fighter_name
from dragons_client.theme import palette
from dragons_client.theme.wording import tooltip_text
from shared.games.newworld.battle.board import Battle, full_health, shots
from shared.games.newworld.battle.record import Square


class BattleBoard(QWidget):
    """``draw_up`` comes before all else."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("battle_board")
        self.setAccessibleName(self.tr("The battle board"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(420, 220)
        self._backdrop = QPixmap()
        self.proclamation = ""
        """Written across the sky once the battle is over."""

    def draw_up(self, battle: Battle, ground: Ground) -> None:
        self.ground, self._backdrop = ground, QPixmap()
        self.show_position(battle)

    def show_position(self, battle: Battle) -> None:
        self.battle = battle
        self._change: Change | None = None
        self._time = 1.0
        self.update()

    def show_change(self, change: Change, time: float = 1.0) -> None:
        """``time`` runs from 0 to 1, where the deed is done and only its traces are left."""
        self.battle, self._change, self._time = change.after, change, time
        self.update()

    @property
    def plan(self) -> Layout:
        return Layout(self.width(), self.height())

    def square_at(self, point: QPointF) -> Square | None:
        return self.plan.square_at(point)

    def middle_of(self, square: Square) -> QPointF:
        return self.plan.point(square[0] + 0.5, square[1] + 0.5)

    def piece_at(self, point: QPointF) -> int | None:
        """Of those whose figures overlap there, the one whose middle is nearest."""
        near = [
            ((spot.box.center() - point).manhattanLength(), number)
            for number, spot in self.plan.spots(self.battle).items()
            if spot.box.contains(point)
        ]
        return min(near)[1] if near else None

    def describe(self, number: int) -> str:
        piece = self.battle.pieces[number]
        return self.tr("{fighter}, level {level}: health {health} of {whole}, {shots} shots a strike").format(
            fighter=fighter_name(self.battle, number),
            level=piece.fighter.level,
            health=piece.health,
            whole=full_health(piece.fighter, self.battle.rules),
            shots=shots(piece.fighter, self.battle.rules),
        )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            number = self.piece_at(QPointF(event.pos()))
            QToolTip.showText(
                event.globalPos(), "" if number is None else tooltip_text(self.describe(number)), self
            )
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            with QPainter(self._backdrop) as painter:
                paint_ground(painter, self.plan, self.ground)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            self._paint_beneath(painter)
            Tableau(self.plan, self.ground, self.battle, self._change, self._time).paint(painter)
            if self.battle.outcome and self._time == 1:
                foot = QPointF(self.width() / 2, self.plan.horizon * 0.6)
                paint_words(painter, foot, self.proclamation, 48 * self.plan.unit, palette.GOLD_LIGHT)

    def _paint_beneath(self, painter: QPainter) -> None:
        """What a subclass lays on the ground, under the figures."""
