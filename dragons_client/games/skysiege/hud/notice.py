"""A line or two of words on a dark plate, which can be read over any sky."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from dragons_client.games.interface import Span, Tone
from dragons_client.games.sentences import TONE_COLOURS, spans_of
from dragons_client.games.skysiege.figures.relics import relic_picture
from dragons_client.games.skysiege.hud.easel import paint_picture
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.art import device_pixels
from dragons_client.theme.writing import write
from shared.games.skysiege.names import RelicName

PAD = 10


@dataclass(frozen=True)
class Notice:
    KEPT: ClassVar[int] = 24
    icon: str
    spans: tuple[Span, ...]
    detail: str = ""
    urgent: bool = False
    type_size: int = 17
    relic: RelicName | None = None
    """Whose picture stands for the icon."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, ("".join(span.text for span in self.spans), self.detail)))

    def size(self) -> QSizeF:
        line = sum(width_of(self._font, span.text) for span in self.spans)
        words = max(line, width_of(fonts.font(14), self.detail))
        return QSizeF(self._side + words + 3 * PAD, self.type_size + (33 if self.detail else 15))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_plate(painter, box, self.urgent)
        medal = QRectF(PAD - 2, (box.height() - self._side) / 2, self._side, self._side)
        if self.relic:
            paint_picture(painter, medal, relic_picture(self.relic, device_pixels(painter, self._side)))
        else:
            art.paint_icon(painter, self.icon, medal)
        line = QRectF(medal.right() + 8, 1, box.width(), self.type_size + 14)
        below = line.translated(0, self.type_size / 2 + 11)
        write(painter, below, self.detail, fonts.font(14), palette.TEXT if self.urgent else palette.DIM)
        for span in self.spans:
            write(
                painter,
                line,
                span.text,
                self._font,
                palette.IVORY if self.urgent else TONE_COLOURS[span.tone],
            )
            line.translate(width_of(self._font, span.text), 0)

    @property
    def _side(self) -> int:
        return self.type_size + (15 if self.detail else 4)

    @property
    def _font(self) -> QFont:
        return fonts.font(self.type_size, fonts.SEMIBOLD)


def notice(icon: str, sentence: str, detail: str = "", /, **values: str | int) -> Notice:
    """Words between asterisks are a warning, and a value that is text stands out."""
    return Notice(icon, spans_of(sentence, Tone.WARNING, values), detail)


def paint_plate(painter: QPainter, box: QRectF, urgent: bool = False) -> None:
    painter.setBrush(palette.faded(palette.BANNER if urgent else palette.PANEL_BOTTOM, 0.88))
    painter.setPen(palette.WARNING if urgent else palette.EDGE)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def width_of(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)
