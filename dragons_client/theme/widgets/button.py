"""Buttons: dark ones, the gold one that a screen wants pressed, and ones with only an icon."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import set_tooltip


class Button(QPushButton):
    """Pressed by Space or Enter. ``name`` is the object name, and ``size`` the font's."""

    _ICON_GAP = 4
    """Added to Qt's own, which no style sheet can set. The style takes it out of the padding again."""

    def __init__(
        self,
        text: str = "",
        parent: QWidget | None = None,
        *,
        name: str = "",
        primary: bool = False,
        icon: str | None = None,
        size: int = fonts.BODY,
    ) -> None:
        super().__init__(parent)
        self._primary = primary
        self.setObjectName(name)
        self.setProperty("primary", primary)
        self.setFont(fonts.font(size, fonts.BOLD if primary else fonts.SEMIBOLD))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setText(text)
        if icon is not None:
            self.setIconSize(QSize(size + 4, size + 4))
            self.set_icon(icon)

    def setText(self, text: str) -> None:
        """Shows ``text`` as typed, "&" too, and makes it the accessible name."""
        super().setText(text.replace("&", "&&"))
        self.setAccessibleName(text)

    def set_icon(self, icon: str) -> None:
        side = self.iconSize().height()
        self.setProperty("captioned", bool(self._ICON_GAP))
        self.setIconSize(QSize(side + self._ICON_GAP, side))
        self.setIcon(_widened(art.icon(icon, palette.INK if self._primary else None, side), self.iconSize()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not _is_chord(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        golden = self._primary and self.isEnabled()
        painter.setPen(palette.faded(palette.INK_DIM, 0.6) if golden else palette.faded(palette.GOLD, 0.14))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(3.5, 3.5, -3.5, -3.5), 3, 3)
        paint_focus_ring(painter, self, QRectF(self.rect()))


class IconButton(Button):
    """A square button, ``side`` pixels wide. ``label`` is its tooltip and accessible name."""

    _ICON_GAP = 0

    def __init__(
        self, icon: str, label: str, parent: QWidget | None = None, *, name: str = "", side: int = 36
    ) -> None:
        super().__init__("", parent, name=name)
        self.setProperty("iconOnly", True)
        self.setFixedSize(side, side)
        self.setIconSize(QSize(side, side) * 0.56)
        self.set_icon(icon)
        self.set_label(label)

    def set_label(self, label: str) -> None:
        self.setAccessibleName(label)
        set_tooltip(self, label)


def _widened(square: QIcon, shape: QSize) -> QIcon:
    """With clear space on its right."""
    result = QIcon()
    for size in square.availableSizes():
        image = square.pixmap(size, 1.0).toImage()
        width = round(size.height() * shape.width() / shape.height())
        result.addPixmap(QPixmap.fromImage(image.copy(0, 0, width, size.height())))
    return result


def _is_chord(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier)
