"""Which sight each event makes on the board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainterPath

from dragons_client.games.throne.board import pieces
from dragons_client.games.throne.board.effects import SLIDE_SECONDS
from dragons_client.mapview.stamps import blank
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import round_pen
from dragons_client.theme.wording import signed
from shared.games.throne.events import Built, Destroyed, Event, Fell, Fought, Moved, Recruited, Taken
from shared.games.throne.squares import steps_between
from shared.games.throne.view import View

if TYPE_CHECKING:
    from dragons_client.games.throne.board.board import Board


def stage(board: "Board", before: View, events: Sequence[Event]) -> None:
    """Called while the board still shows ``before``."""
    effects, ratio, last = board.effects, board.devicePixelRatioF(), 0
    for event in events:
        arms, own = board.arms[event.seat], event.seat == before.seat
        match event:
            case Moved():
                last, box = event.target, board.box(event.target)
                drop = QPointF(0, box.height() * pieces.BADGE_DROP)
                army = pieces.badge(arms, event.troops, round(box.width()), ratio)
                start = board.box(event.source).center() + drop
                effects.slide(army, start, box.center() + drop, box, board.picture_of(last))
                if own and (mishap := _mishap(event)):
                    effects.rise(box, _words(mishap, palette.WARNING.name(), ratio), SLIDE_SECONDS)
            case Fought():
                effects.clash(board.box(event.target), SLIDE_SECONDS * 0.7)
                for square, lost in (
                    (event.source, event.attackers_lost),
                    (event.target, event.defenders_lost),
                ):
                    if lost:
                        effects.rise(
                            board.box(square), _words(signed(-lost), palette.WARNING.name(), ratio), 0.5
                        )
            case Recruited() if own:
                effects.rise(board.box(event.square), _words(signed(event.troops), "#C8FFA8", ratio))
                effects.ripple(board.box(event.square), palette.GOOD, 0.4)
            case Taken():
                effects.ripple(board.box(event.square), arms.field, 1.1, SLIDE_SECONDS)
            case Built():
                effects.fade(board.box(event.square), board.picture_of(event.square), 0)
                effects.ripple(board.box(event.square), palette.GOLD, 1.4)
                effects.rise(board.box(event.square), _icon("crown", ratio))
            case Destroyed():
                effects.fade(board.box(event.square), board.picture_of(event.square), 0.3)
                effects.rise(board.box(event.square), _icon("flame", ratio))
            case Fell():
                effects.ripple(board.box(last), arms.field, 3, 0.3)
                effects.rise(board.box(last), _icon("skull", ratio), 0.6)
                for square, owner in enumerate(before.owners):
                    if owner == event.seat and square != last:
                        wave = 0.08 * steps_between(before.width, square, last)
                        effects.fade(board.box(square), board.picture_of(square), wave)


def _mishap(move: Moved) -> str:
    if move.turned_back:
        return QCoreApplication.translate("Pageant", "{n} turned back").format(n=move.turned_back)
    if move.swallowed:
        return QCoreApplication.translate("Pageant", "{n} swallowed").format(n=move.swallowed)
    return ""


@lru_cache(maxsize=128)
def _words(text: str, colour: str, ratio: float) -> QImage:
    font = fonts.font(fonts.HEADING if len(text) < 6 else fonts.BODY, fonts.BOLD)
    width = QFontMetricsF(font).horizontalAdvance(text)
    letters = QPainterPath()
    letters.addText(-width / 2, 7, font, text)
    with blank(width + 8, 32, ratio) as (image, painter):
        painter.strokePath(letters, round_pen(palette.WELL, 4.5))
        painter.fillPath(letters, QColor(colour))
    return image


@lru_cache(maxsize=8)
def _icon(name: str, ratio: float) -> QImage:
    with blank(36, 36, ratio) as (image, painter):
        art.paint_icon(painter, name, QRectF(-18, -18, 36, 36), palette.INK)
        art.paint_icon(painter, name, QRectF(-16, -16, 32, 32))
    return image
