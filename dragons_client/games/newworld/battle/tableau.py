"""Paints all that moves on the battle board, at one moment of one deed."""

import math

from PySide6.QtCore import QCoreApplication, QPointF
from PySide6.QtGui import QColor, QPainter

from dragons_client.games.newworld.battle import effects
from dragons_client.games.newworld.battle.effects import LANDED, between, paint_words
from dragons_client.games.newworld.battle.ground import Ground
from dragons_client.games.newworld.battle.layout import Layout, Spot, facing, reserves
from dragons_client.games.newworld.battle.pieces import paint_figure, paint_health, paint_standard
from dragons_client.games.newworld.battle.reel import Change
from dragons_client.theme import palette
from dragons_client.theme.heraldry import paint_banner
from dragons_client.theme.palette import round_pen
from shared.games.newworld.battle.board import FLAGS, Battle, full_health, other, shots
from shared.games.newworld.battle.record import ATTACKER, DEFENDER, Action, Move, Side, Square, Strike

_NIGHT = QColor("#101A40")


class Tableau:
    """``battle`` is the position once ``change``, if there is one, is made."""

    def __init__(
        self, layout: Layout, ground: Ground, battle: Battle, change: Change | None = None, time: float = 1.0
    ) -> None:
        self._layout, self._ground, self._time = layout, ground, time
        self._before, self._after = change.before if change else battle, battle
        self._action: Action | None = change.deed.action if change else None
        self._hits = change.deed.hits if change else 0
        self._from, self._to = layout.spots(self._before), layout.spots(battle)
        self._now = self._after if time >= LANDED else self._before

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self._light_squares(painter)
        for side in (ATTACKER, DEFENDER):
            self._paint_command(painter, side)
        self._paint_fighters(painter)
        for side in (ATTACKER, DEFENDER):
            self._count_reserve(painter, side)
        if isinstance(self._action, Strike):
            self._paint_strike(painter, self._action)
        if self._after.outcome and self._after.outcome[1] == "nightfall":
            painter.fillRect(
                0,
                0,
                math.ceil(self._layout.width),
                math.ceil(self._layout.height),
                palette.faded(_NIGHT, 0.45 * self._time),
            )

    def _light_squares(self, painter: QPainter) -> None:
        lit: list[tuple[Square | None, QColor]] = []
        match self._action:
            case Move(_, to):
                lit = [(to, palette.GOLD_LIGHT)]
            case Strike(number, target):
                pieces = self._before.pieces
                lit = [
                    (pieces[number].square, palette.GOLD_LIGHT),
                    (pieces[target].square, palette.SELECTION),
                ]
        for square, colour in lit:
            if square:
                painter.setPen(round_pen(palette.faded(colour, 0.9), 2 * self._layout.unit))
                painter.setBrush(palette.faded(colour, 0.18))
                painter.drawPolygon(self._layout.outline(square))

    def _paint_command(self, painter: QPainter, side: Side) -> None:
        """The flag, which flies the captor's arms once it is taken, and the leader."""
        layout, (file, rank) = self._layout, FLAGS[side]
        taken = self._now.outcome == (other(side), "flag_taken")
        foot = layout.point(file + 0.6, rank + (-0.04 if side == ATTACKER else 1.04))
        if arms := self._ground.arms[other(side) if taken else side]:
            # It flies away from the board, so as to hide nobody.
            painter.save()
            painter.translate(foot)
            painter.scale(-facing(side), 1)
            paint_banner(painter, QPointF(), 56 * layout.unit, arms, self._time % 1)
            painter.restore()
        else:
            paint_standard(painter, foot + QPointF(-facing(side) * 12 * layout.unit, 0), 66 * layout.unit)
        if level := self._after.armies[side].leader:
            spot = layout.leader(side)
            paint_figure(painter, spot, "leader", level, self._ground.arms[side], side)
            words = QCoreApplication.translate("Tableau", "Leader {level}").format(level=level)
            paint_words(
                painter, spot.foot + QPointF(0, 26 * layout.unit), words, 13 * layout.unit, palette.IVORY
            )

    def _paint_fighters(self, painter: QPainter) -> None:
        spots = {number: self._spot(number) for number in self._from}
        standing: dict[tuple[float, float], int] = {}
        for number, spot in spots.items():
            standing.setdefault((spot.foot.y(), spot.foot.x()), number)
        for _, number in sorted(standing.items()):
            piece, spot = self._now.pieces[number], spots[number]
            fallen = 0.0 if number in self._to else between(self._time, LANDED, 1)
            arms = self._ground.arms[piece.side]
            if isinstance(self._action, Move | Strike) and self._action.fighter == number:
                painter.setPen(round_pen(palette.GOLD_LIGHT, spot.size * 0.035))
                painter.setBrush(palette.faded(palette.IVORY, 0.5))
                painter.drawEllipse(spot.foot, spot.size * 0.42, spot.size * 0.16)
            paint_figure(painter, spot, piece.fighter.arm, piece.fighter.level, arms, piece.side, fallen)
        for number in standing.values():
            if (piece := self._now.pieces[number]).square:
                paint_health(
                    painter, spots[number], piece.health, full_health(piece.fighter, self._now.rules)
                )

    def _spot(self, number: int) -> Spot:
        time, start = self._time, self._from[number]
        piece, action = self._before.pieces[number], self._action
        way = between(time, 0.75, 1) if isinstance(action, Strike) else time
        spot = start.towards(self._to.get(number, start), way * way * (3 - 2 * way))
        shift = QPointF()
        if self._after.outcome == (other(piece.side), "retreated"):
            shift = QPointF(-facing(piece.side) * 0.45 * time, 0)
        elif isinstance(action, Move) and action.fighter == number and not self._ground.afloat:
            shift = QPointF(0, -0.07 * abs(math.sin(time * 3 * math.pi)))
        elif isinstance(action, Strike) and action.fighter == number:
            if self._rides(number):
                lunge = between(time, 0.05, LANDED) ** 2 - between(time, LANDED + 0.1, 1)
                return spot.towards(self._from[action.target], 0.75 * lunge)
            shift = QPointF(-facing(piece.side) * 0.09 * math.sin(between(time, 0.1, 0.45) * math.pi), 0)
        elif isinstance(action, Strike) and action.target == number and self._hits:
            shift = QPointF(0.06 * math.sin(between(time, LANDED, 0.8) * 4 * math.pi), 0)
        return Spot(spot.foot + shift * spot.size, spot.size)

    def _rides(self, number: int) -> bool:
        return self._before.pieces[number].fighter.arm == "cavalry"

    def _count_reserve(self, painter: QPainter, side: Side) -> None:
        groups, size = reserves(self._after, side), 14 * self._layout.unit
        for numbers in groups:
            if len(numbers) > 1:
                spot = self._to[numbers[0]]
                paint_words(
                    painter,
                    spot.foot + QPointF(spot.size * 0.5, spot.size * 0.14),
                    f"×{len(numbers)}",
                    size,
                    palette.IVORY,
                )
        if groups:
            words = QCoreApplication.translate("Tableau", "Reserve")
            paint_words(painter, self._layout.reserve_label(side), words, size, palette.GOLD_LIGHT)

    def _paint_strike(self, painter: QPainter, strike: Strike) -> None:
        time, piece = self._time, self._before.pieces[strike.fighter]
        source, target = self._from[strike.fighter], self._from[strike.target]
        volley = shots(piece.fighter, self._before.rules)
        if self._rides(strike.fighter):
            effects.paint_dust(painter, source.towards(target, 0.2), between(time, 0.1, 0.9), afloat=False)
        elif self._ground.arms[piece.side] is None:
            effects.paint_arrows(painter, source, target, volley, time)
        else:
            effects.paint_volley(
                painter, source, target, volley, time, heavy=self._before.arm(strike.fighter).gun
            )
        effects.paint_impact(painter, target, self._hits, time, afloat=self._ground.afloat)
        if time >= LANDED:
            foot = target.foot - QPointF(0, target.size * (0.6 + 0.35 * between(time, LANDED, 0.8)))
            words = f"−{self._hits}" if self._hits else QCoreApplication.translate("Tableau", "Miss")
            colour = palette.WARNING if self._hits else palette.IVORY
            paint_words(painter, foot, words, target.size * (0.36 if self._hits else 0.24), colour)
