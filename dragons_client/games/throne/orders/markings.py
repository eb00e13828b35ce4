"""Keeps the player's marks on the board up to date, and repaints only where they have changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QObject, QRect, QRectF, QTimer
from PySide6.QtGui import QImage, QPainter

from dragons_client.games.throne.board import marks
from dragons_client.games.throne.board.board import Board
from dragons_client.games.throne.orders.forecast import Forecast
from dragons_client.games.throne.orders.hand import Hand
from dragons_client.games.throne.vocabulary import troops_text
from dragons_client.theme import palette
from dragons_client.theme.widgets.book import GREEN_INK

_NOTICE_MS = 2600
_DWELL_MS = 700
"""A town is told of only when the mouse rests on it, or the plaque would hide every arrival."""


@dataclass(frozen=True)
class _Marks:
    cursor: int = 0
    hover: int | None = None
    source: int | None = None
    way: tuple[int, ...] = ()
    marches: tuple[tuple[int, ...], ...] = ()
    threatened: tuple[int, ...] = ()
    plaque: tuple[int, Forecast] | None = None


class Markings(QObject):
    def __init__(self, board: Board, hand: Hand) -> None:
        super().__init__(board)
        self._board, self._hand = board, hand
        self.start: int | None = None
        """The city that is pointed out until the player has found it."""
        self.threatened: Sequence[int] = ()
        self._notice: tuple[int, Forecast] | None = None
        self._shown = _Marks()
        self._expiry = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._expiry.timeout.connect(self._drop_notice)
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self.refresh)
        hand.changed.connect(self.refresh)
        board.marks.append(self._draw)
        board.plaques.append(self._draw_plaque)

    @property
    def words(self) -> tuple[str, ...]:
        """What the plaque says."""
        return self._shown.plaque[1].lines if self._shown.plaque else ()

    def notify(self, square: int, sentence: str) -> None:
        self._notice = square, Forecast((sentence,), is_risky=True)
        self._expiry.start()
        self.refresh()

    def refresh(self) -> None:
        if self._board.view is None:
            return
        hand, before = self._hand, self._shown
        marches = tuple(tuple(march.way) for march in hand.marches.queue)
        if (hand.hover, hand.source, bool(marches)) != (before.hover, before.source, bool(before.marches)):
            self._dwell.start()
        self._shown = _Marks(
            hand.cursor,
            hand.hover,
            hand.source,
            tuple(hand.way()),
            marches,
            tuple(self.threatened),
            self._plaque(),
        )
        if self._shown != before:
            for reach in set(self._reaches(before)) | set(self._reaches(self._shown)):
                self._board.update(reach)
            self._board.setAccessibleDescription(". ".join(self.words))

    def _drop_notice(self) -> None:
        self._notice = None
        self.refresh()

    def _plaque(self) -> tuple[int, Forecast] | None:
        hand = self._hand
        if hand.source is not None:
            self._notice = None
            holding = self.tr("{troops} will go").format(troops=troops_text(hand.going()))
            return hand.forecast() or (hand.source, Forecast((holding, self.tr("Choose where"))))
        if self._notice:
            return self._notice
        if hand.doomed is not None:
            return hand.doomed, Forecast((self.tr("Destroy it?"), self.tr("Press Destroy or D again")), True)
        if self.start is not None:
            return self.start, Forecast((self.tr("Your city"), self.tr("Click it to recruit troops")))
        if hand.amount is not None and hand.has_army(hand.cursor):
            return hand.cursor, Forecast(
                (self.tr("{troops} will go").format(troops=troops_text(hand.going())),)
            )
        return None if self._dwell.isActive() else hand.forecast()

    def _placed(self, shown: _Marks) -> tuple[QImage, QRectF] | None:
        if shown.plaque is None:
            return None
        board, (square, forecast) = self._board, shown.plaque
        ink = palette.BANNER if forecast.is_risky else GREEN_INK
        image, box = marks.plaque(forecast.lines, ink.name(), board.devicePixelRatioF()), board.box(square)
        comes_from_above = bool(shown.way) and board.box(shown.way[0]).top() < box.top()
        return image, marks.place_beside(image, box, QRectF(board.rect()), below=comes_from_above)

    def _reaches(self, shown: _Marks) -> list[QRect]:
        singles = (shown.cursor, shown.hover, shown.source, *shown.threatened)
        boxes = [self._board.box(square) for square in singles if square is not None]
        for way in (shown.way, *shown.marches):
            boxes += [self._board.box(a) | self._board.box(b) for a, b in pairwise(way)]
        if placed := self._placed(shown):
            boxes.append(placed[1])
        return [box.toAlignedRect().adjusted(-5, -5, 5, 5) for box in boxes]

    def _draw(self, painter: QPainter) -> None:
        shown, box = self._shown, self._board.box
        if shown.hover is not None:
            painter.fillRect(box(shown.hover), palette.faded(palette.WHITE, 0.2))
        for city in shown.threatened:
            marks.draw_frame(painter, box(city), palette.SELECTION, 3)
            marks.draw_disc(painter, box(city), "alert", palette.SELECTION, palette.IVORY)
        for way in shown.marches:
            marks.draw_arrow(painter, [box(square) for square in way], palette.IVORY, dashed=True)
            marks.draw_disc(painter, box(way[-1]), "cross", palette.IVORY, palette.BANNER)
        if shown.source is not None:
            marks.draw_frame(painter, box(shown.source), palette.GOLD, 2)
        marks.draw_brackets(painter, box(shown.cursor))
        if shown.way:
            is_risky = shown.plaque is not None and shown.plaque[1].is_risky
            colour = palette.WARNING if is_risky else palette.GOLD_LIGHT
            marks.draw_arrow(painter, [box(square) for square in shown.way], colour)

    def _draw_plaque(self, painter: QPainter) -> None:
        if placed := self._placed(self._shown):
            painter.drawImage(placed[1].topLeft(), placed[0])
