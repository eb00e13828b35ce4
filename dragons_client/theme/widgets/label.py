"""Labels that show plain text only, so that nobody's name can become markup."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QHelpEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from dragons_client.theme import fonts, palette
from dragons_client.theme.comfort import extra_pixels
from dragons_client.theme.wording import tooltip_text


class Role(Enum):
    """What a label is for, which sets its font and colour."""

    TITLE = auto()
    HEADING = auto()
    SUBHEADING = auto()
    BODY = auto()
    STRONG = auto()
    DIM = auto()
    NOTE = auto()
    SMALL_CAPS = auto()
    FIGURE = auto()
    WARNING = auto()


_LOOKS = {
    Role.TITLE: (fonts.TITLE, fonts.BOLD, palette.GOLD),
    Role.HEADING: (fonts.HEADING, fonts.BOLD, palette.GOLD),
    Role.SUBHEADING: (fonts.SUBHEADING, fonts.BOLD, palette.GOLD_LIGHT),
    Role.BODY: (fonts.BODY, fonts.REGULAR, palette.TEXT),
    Role.STRONG: (fonts.BODY, fonts.BOLD, palette.TEXT),
    Role.DIM: (fonts.LABEL, fonts.REGULAR, palette.DIM),
    Role.NOTE: (fonts.LABEL, fonts.REGULAR, palette.DIM),
    Role.SMALL_CAPS: (fonts.LABEL, fonts.SEMIBOLD, palette.DIM),
    Role.FIGURE: (fonts.FIGURE, fonts.SEMIBOLD, palette.TEXT),
    Role.WARNING: (fonts.BODY, fonts.SEMIBOLD, palette.WARNING),
}


class Label(QLabel):
    """``colour`` and ``size`` (pixels) override the role's own. ``Role.NOTE`` is dim and italic."""

    def __init__(
        self,
        text: str = "",
        role: Role = Role.BODY,
        parent: QWidget | None = None,
        *,
        colour: QColor | None = None,
        size: int | None = None,
        wrap: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__(parent)
        role_size, weight, self._role_colour = _LOOKS[role]
        self._plain_size = size or role_size
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(
            fonts.font(
                size or role_size, weight, italic=role is Role.NOTE, small_caps=role is Role.SMALL_CAPS
            )
        )
        self.set_colour(colour)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setText(text)

    def set_colour(self, colour: QColor | None) -> None:
        """``None`` goes back to the role's colour."""
        self._colour = self._role_colour if colour is None else colour
        colours = self.palette()
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            colours.setColor(group, QPalette.ColorRole.WindowText, self._colour)
        self.setPalette(colours)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._colour == palette.GOLD and not self.wordWrap():
            self._paint_line(self.text())
        else:
            self._shrink_if_cut()
            super().paintEvent(event)

    def _shrink_if_cut(self) -> None:
        """Text that was made larger goes back to its plain size rather than lose words."""
        font = self.font()
        if not 0 < font.pixelSize() - self._plain_size <= extra_pixels():
            return
        too_tall = self.wordWrap() and self.heightForWidth(self.width()) > self.height()
        if too_tall or (not self.wordWrap() and self.sizeHint().width() > self.width()):
            font.setPixelSize(self._plain_size)
            self.setFont(font)

    def _paint_line(self, text: str) -> None:
        """Paints unwrapped text, gilded if it is gold."""
        flags = int(self.alignment())
        ink = QBrush(self._colour if self.isEnabled() else palette.DISABLED)
        if ink.color() == palette.GOLD:
            line = self.fontMetrics().boundingRect(self.contentsRect(), flags, text)
            ink = QBrush(palette.gilding(line.top() + line.height() * 0.15, line.bottom()))
        painter = QPainter(self)
        painter.setPen(QPen(ink, 1))
        painter.drawText(self.contentsRect(), flags, text)


class ElidingLabel(Label):
    """One line that ends in "…" where it does not fit, and then shows the whole as its tooltip."""

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 24), hint.height())

    def shown_text(self) -> str:
        # Qt rounds a label's width, but elides by the exact one.
        room = self.contentsRect().width() + 1
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_line(self.shown_text())

    def event(self, event: QEvent) -> bool:
        asks_for_tooltip = isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip
        if asks_for_tooltip and not self.toolTip() and self.shown_text() != self.text():
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tooltip_text(self.text()), self)
            return True
        return super().event(event)
