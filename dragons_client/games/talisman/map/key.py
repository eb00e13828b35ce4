"""The map's key, with the switch for the Talisman overlay."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Panel
from dragons_client.theme.wording import set_tooltip


class Key(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("map_key")
        # A click on the key must not reach the land beneath it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.leads = QCheckBox(self.tr("Talisman leads"))
        self.leads.setObjectName("show_leads")
        self.leads.setAccessibleName(self.leads.text())
        self.leads.setFont(fonts.font(fonts.LABEL))
        self.leads.setChecked(True)
        self.leads.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(
            self.leads, self.tr("Violet: your clues point here. A small cross: no waking part lies here.")
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 2, 6, 2)
        row.setSpacing(6)
        for colour, meaning in (
            ("#8FB552", self.tr("Seen now")),
            ("#A3A282", self.tr("Remembered")),
            ("#E6D2A4", self.tr("Unexplored")),
        ):
            row.addWidget(_Swatch(colour))
            row.addWidget(Label(meaning, size=fonts.LABEL))
            row.addSpacing(8)
        row.addWidget(_Swatch("#A47BEA"))
        self.leads.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        row.addWidget(self.leads)


class _Swatch(QWidget):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour)
        self.setFixedSize(14, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setBrush(self._colour)
        painter.setPen(palette.faded(palette.TEXT, 0.6))
        painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
