"""A tile with an icon over a word, of which one in a row is lit: a screen, or a school of magic."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import faded, gradient
from dragons_client.theme.widgets.button import Button
from dragons_client.theme.widgets.focus import paint_focus_ring

_LIT = (QColor("#8C2C1B"), QColor("#4E150E"))
_UNLIT = (QColor("#38231A"), QColor("#1A0F0B"))
_LABEL_HEIGHT = 26


class TabButton(Button):
    """Checkable; put a row of them in a ``QButtonGroup``. The icon grows with the button."""

    def __init__(self, icon: str, text: str, parent: QWidget | None = None, *, name: str = "") -> None:
        super().__init__(text, parent, name=name, size=fonts.LABEL)
        self._icon = icon
        self._alert = False
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)

    def set_alert(self, alert: bool) -> None:
        """Shows or hides the red badge that asks for the player's attention."""
        self._alert = alert
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(max(72, self.fontMetrics().horizontalAdvance(self.text()) + 12), 76)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 54)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        side = min(44, box.height() - _LABEL_HEIGHT - 6)
        icon = QRectF(box.center().x() - side / 2, (box.height() - _LABEL_HEIGHT - side) / 2 + 4, side, side)
        self._paint_tile(painter, box, icon)
        art.paint_icon(painter, self._icon, icon)
        painter.setPen(palette.IVORY if self.isChecked() else palette.TEXT)
        label = box.adjusted(0, box.height() - _LABEL_HEIGHT - 2, 0, -2)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic, self.text())
        paint_focus_ring(painter, self, QRectF(self.rect()), 7)
        if self._alert:
            art.paint_icon(painter, "alert", QRectF(box.right() - 20, 0, 21, 21))

    def _paint_tile(self, painter: QPainter, box: QRectF, icon: QRectF) -> None:
        lit = self.isChecked()
        edge = palette.GOLD if self.underMouse() else palette.EDGE
        painter.setPen(QPen(palette.gilding(0, box.bottom()), 2) if lit else QPen(edge, 1))
        painter.setBrush(gradient(0, 0, 0, box.bottom(), *(_LIT if lit else _UNLIT)))
        painter.drawRoundedRect(box, 7, 7)
        if lit:
            glow = QRadialGradient(icon.center(), icon.width())
            glow.setColorAt(0, faded(palette.FIRE, 0.35))
            glow.setColorAt(1, faded(palette.FIRE, 0))
            painter.setBrush(glow)
            painter.drawRoundedRect(box, 7, 7)
