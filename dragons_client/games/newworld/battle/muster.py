"""One side's plate above the battle board: who it is, how many stand, and what it may still do."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.battle.pieces import paint_badge
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import plural, set_tooltip
from dragons_client.theme.writing import RIGHT, write
from shared.games.newworld.battle.board import Battle, full_health
from shared.games.newworld.battle.record import Side


class Muster(QWidget):
    def __init__(self, side: Side) -> None:
        super().__init__()
        self.setObjectName(f"battle_side_{side}")
        self.setFixedHeight(56)
        self._side = side

    def present(self, battle: Battle, name: str, arms: Arms | None) -> None:
        side, army = self._side, battle.armies[self._side]
        self._name, self._arms = name, arms
        self._lit = battle.outcome[0] == side if battle.outcome else battle.side == side
        health = sum(piece.health for piece in battle.pieces if piece.side == side)
        self._share = health / max(1, sum(full_health(each, battle.rules) for each in army.fighters))
        words = self.tr("{standing} of {all} stand").format(
            standing=len(battle.standing(side)), all=len(army.fighters)
        )
        notes = []
        if self._lit and not battle.outcome:
            notes.append(
                plural(battle.attacks_left(), self.tr("One strike left"), self.tr("{n} strikes left"))
            )
        if cover := min(army.cover, battle.rules.most_cover):
            notes.append(self.tr("Walls stop {percent}% of hits").format(percent=cover))
        self._count, self._notes = words, " · ".join(notes)
        self.setAccessibleName(" · ".join((name, words, *notes)))
        set_tooltip(self, self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_panel(painter, self.rect(), selected=self._lit)
        paint_badge(painter, QRectF(8, 7, 36, 42), self._arms)
        width = self.width() - 64
        write(
            painter,
            QRectF(52, 4, width - 110, 22),
            self._name,
            fonts.font(18, fonts.BOLD),
            palette.GOLD_LIGHT,
        )
        write(painter, QRectF(52, 4, width, 22), self._count, fonts.font(fonts.LABEL), palette.TEXT, RIGHT)
        paint_bar(painter, QRectF(52, 27, width, 7), self._share, palette.HEALTH)
        write(painter, QRectF(52, 35, width, 18), self._notes, fonts.font(fonts.SMALL), palette.DIM)
