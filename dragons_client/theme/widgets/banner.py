"""The red strip that warns of harm to come, and may offer the cure."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets.button import Button
from dragons_client.theme.widgets.icon import Icon
from dragons_client.theme.widgets.label import Label, Role


class Banner(QWidget):
    """Hidden until ``warn`` is called; ``hide`` takes it away. Its button is named ``<name>_action``."""

    acted = Signal()

    def __init__(self, parent: QWidget | None = None, *, name: str = "banner") -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.headline = Label("", Role.SUBHEADING, self, colour=palette.IVORY, wrap=True)
        self.detail = Label("", Role.DIM, self, colour=QColor("#FFD9C0"), wrap=True)
        self.button = Button("", self, name=f"{name}_action", primary=True, size=fonts.BODY)
        self.button.clicked.connect(self.acted)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.headline)
        words.addWidget(self.detail)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 5, 12, 5)
        row.setSpacing(12)
        row.addWidget(Icon("warn", 34))
        row.addLayout(words, 1)
        row.addWidget(self.button)
        self.hide()

    def warn(self, headline: str, detail: str = "", action: str = "") -> None:
        """Shows the banner. With an ``action`` it has a button of that text, which emits ``acted``."""
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self.setAccessibleName(headline)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter.setBrush(palette.gradient(0, 0, 0, box.bottom(), palette.BANNER, QColor("#561009")))
        painter.setPen(QPen(QColor("#F08A60"), 1.5))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(palette.faded(QColor("#FFC890"), 0.2))
        painter.drawRoundedRect(box.adjusted(3.5, 3.5, -3.5, -3.5), 3, 3)
