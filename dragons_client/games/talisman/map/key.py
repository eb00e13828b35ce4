"""The map's key, with the switch for the Talisman overlay."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from dragons_client.games.talisman.bonds import bond_icon
from dragons_client.games.talisman.map import stamps
from dragons_client.mapview.stamps import stamp
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Panel
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.view import View


class Key(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("map_key")
        # A click on the key must not reach the land beneath it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        # Or it would be painted again with every frame of the map.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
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
        self._seals = {
            "heart": _Seal("heart", self.tr("Ally"), "key_ally"),
            "scales": _Seal("scales", self.tr("Truce"), "key_truce"),
        }
        for entry in self._seals.values():
            row.addWidget(entry)
            entry.hide()
        self._age = _Seal("hourglass", self.tr("Months ago"), "key_age")
        set_tooltip(self._age, self.tr("How many months ago a city or dragon was last seen."))
        row.addWidget(self._age)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.PANEL_BOTTOM)
        super().paintEvent(event)

    def show_bonds(self, view: View) -> None:
        """A seal is explained only while some player's pieces wear it."""
        worn = {bond_icon(view, seat) for seat, player in enumerate(view.players) if player.out_at is None}
        for icon, entry in self._seals.items():
            entry.setVisible(icon in worn)
        sightings = [piece.seen for pieces in (view.known_cities, view.known_dragons) for piece in pieces]
        self._age.setVisible(min(sightings, default=view.month) < view.month)


class _Seal(Label):
    def __init__(self, icon: str, meaning: str, name: str) -> None:
        super().__init__(meaning, size=fonts.LABEL)
        self.setObjectName(name)
        self.setContentsMargins(24, 0, 8, 0)
        self._icon = icon

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        seal = stamps.seal(self._icon, self.devicePixelRatioF())
        stamp(QPainter(self), seal, QPointF(10, self.height() / 2))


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
