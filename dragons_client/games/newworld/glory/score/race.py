"""The race for victory points: each nation's ship on its own lane of sea, the leader first."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent

from dragons_client.games.interface import Seat
from dragons_client.games.newworld.diplomacy.words import standing_of
from dragons_client.games.newworld.drawing.figures import paint_unit
from dragons_client.games.newworld.vocabulary import standing_name
from dragons_client.mapview.sprites import draw_sprite
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import number
from dragons_client.theme.writing import CENTRE, RIGHT, cell, write
from shared.games.newworld.view import View

_ROW = 56
_SEA, _SHALLOWS, _SAND = QColor("#25647F"), QColor("#4FA3AA"), QColor("#E4CF96")


def running_order(view: View) -> list[int]:
    """Those who are out come last, as they cannot win."""
    players = view.players
    return sorted(
        range(len(players)), key=lambda seat: (players[seat].out_at is not None, -players[seat].score)
    )


def rank_of(view: View, seat: int) -> int:
    """Equal scores share a place."""
    standings = [(player.out_at is None, player.score) for player in view.players]
    return 1 + sum(each > standings[seat] for each in standings)


class Race(Roll):
    def __init__(self) -> None:
        super().__init__("score_race", QCoreApplication.translate("Race", "Every nation’s points"), _ROW)
        self.order: list[int] = []

    def present(self, view: View, seats: Sequence[Seat]) -> None:
        self._view, self._seats, self.order = view, seats, running_order(view)
        words = self.tr("{place}. {name}: {points} points")
        self.set_rows(
            [
                words.format(
                    place=rank_of(view, seat), name=seats[seat].name, points=number(view.players[seat].score)
                )
                for seat in self.order
            ]
        )
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def share(self, seat: int) -> float:
        """Of the way to the winning score, or without one to the best score."""
        players = self._view.players
        goal = self._view.terms.winning_score or max(player.score for player in players)
        return min(1.0, max(0, players[seat].score) / max(1, goal))

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        view, seat = self._view, self.order[row]
        player, arms = view.players[seat], self._seats[seat].arms
        if seat == view.seat:
            paint_panel(painter, box.adjusted(0, 1, 0, -1), selected=True)
        painter.setOpacity(1 if player.out_at is None else 0.45)
        write(
            painter,
            cell(box, 4, 30),
            str(rank_of(view, seat)),
            fonts.font(22, fonts.BOLD),
            palette.GOLD,
            CENTRE,
        )
        paint_shield(painter, cell(box, 32, 64), arms)
        write(
            painter,
            QRectF(70, box.center().y() - 20, 130, 22),
            self._seats[seat].name,
            fonts.font(18, fonts.BOLD),
            palette.TEXT,
        )
        write(
            painter,
            QRectF(70, box.center().y() + 2, 130, 18),
            self._remark(seat),
            fonts.font(fonts.SMALL),
            palette.DIM,
        )
        write(
            painter,
            cell(box, -74, -8),
            number(player.score),
            fonts.font(22, fonts.BOLD),
            palette.GOLD_LIGHT,
            RIGHT,
        )
        lane = cell(box, 204, -78).adjusted(0, 7, 0, -7)
        painter.setPen(QPen(palette.GOLD_DARK, 1))
        painter.setBrush(
            palette.gradient(lane.left(), 0, lane.right(), 0, _SEA.darker(130), _SEA, _SEA, _SHALLOWS)
        )
        painter.drawRoundedRect(lane, 4, 4)
        for wave in range(int(lane.width() - 40) // 34):
            draw_sprite(
                painter,
                "wave",
                QPointF(
                    lane.left() + 20 + 34 * wave, lane.top() + lane.height() * (0.3 + (wave + row) % 3 * 0.24)
                ),
                0.8,
            )
        if view.terms.winning_score:
            shore = QRectF(lane.right() - 26, lane.top() + 0.5, 25.5, lane.height() - 1)
            painter.fillRect(
                shore, palette.gradient(shore.left(), 0, shore.right(), 0, _SHALLOWS, _SAND, _SAND, _SAND)
            )
            art.paint_icon(painter, "crown", shore.adjusted(6, 0, -1, 0), palette.BANNER)
        size = min(box.height() - 6, 84)
        left = lane.left() + (lane.width() - 20 - size) * self.share(seat)
        wake = QRectF(lane.left() + 3, box.center().y() + size * 0.3, left - lane.left() + size / 4, 3)
        painter.fillRect(
            wake,
            palette.gradient(
                wake.left(), 0, wake.right(), 0, palette.faded(palette.IVORY, 0.1), palette.IVORY
            ),
        )
        paint_unit(painter, QRectF(left, box.center().y() - size * 0.52, size, size), "ship", arms, 0)

    def _remark(self, seat: int) -> str:
        player = self._view.players[seat]
        if player.out_at is not None:
            return self.tr("Out in turn {turn}").format(turn=player.out_at)
        if seat == self._view.seat:
            return self.tr("You")
        return standing_name("war") if self._view.is_at_war(seat) else standing_of(player)

    def _fit(self) -> None:
        tall = (self.height() - 4) / (_ROW * max(1, len(self.order)))
        zoom = max(0.85, min(1.5, tall, self.width() / 660))
        self.row_height = int(_ROW * max(1.0, min(2.0, tall / zoom)))
        self.set_zoom(zoom)
