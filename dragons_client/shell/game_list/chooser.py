"""The games on offer, side by side as pictures, of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.games.registry import COVERS
from dragons_client.shell.widgets.backdrop import Picture
from dragons_client.shell.wording import declared
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Icon, Label, PictureBorder, Role, paint_panel
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import set_tooltip
from shared.games.declaration import Declaration

CARD_WIDTH = 380
_NARROWEST_WORDS = 280


class GameCard(QAbstractButton):
    double_clicked = Signal()

    def __init__(self, declaration: Declaration) -> None:
        super().__init__()
        self.game = declaration.name
        title, blurb = declared(declaration.title), declared(declaration.blurb)
        self.setObjectName(f"game_{self.game}")
        self.setAccessibleName(title)
        self.setAccessibleDescription(blurb)
        set_tooltip(self, self.tr("Play {game}").format(game=title))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        cover = PictureBorder(Picture(COVERS[self.game]))
        cover.setFixedHeight(170)
        tick = Icon("tick", 22, tint=palette.GOLD_LIGHT)
        tick.hide()
        self.toggled.connect(tick.setVisible)
        heading = QHBoxLayout()
        heading.addWidget(Label(title, Role.HEADING), 1)
        heading.addWidget(tick)
        kind = self.tr("Real time") if declaration.live else self.tr("Simultaneous turns")
        players = self.tr("1 to {n} players").format(n=declaration.most_seats)
        if declaration.sides:
            players = self.tr("Teams of 1 to {n}").format(n=declaration.most_a_side)
        words = Label(blurb, size=fonts.LABEL, wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignTop)
        words.setMinimumHeight(words.heightForWidth(_NARROWEST_WORDS))
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(2)
        column.addWidget(cover)
        column.addSpacing(4)
        column.addLayout(heading)
        column.addWidget(Label(kind, Role.SMALL_CAPS))
        column.addWidget(Label(players, Role.SMALL_CAPS))
        column.addWidget(words, 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setChecked(True)
        self.double_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # The dialog goes on with the game that the keyboard is at.
            self.setChecked(True)
        super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        paint_panel(painter, self.rect(), selected=self.isChecked())
        if self.isChecked():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(palette.GOLD_LIGHT, 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)
        paint_focus_ring(painter, self, QRectF(self.rect()))


class GameChooser(QWidget):
    """Each card's object name is ``game_<name>``. The arrow keys go between them."""

    settled = Signal()
    """A card was double-clicked."""

    def __init__(self, offered: Sequence[Declaration], chosen: str) -> None:
        super().__init__()
        self._cards = [GameCard(declaration) for declaration in offered]
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        for card in self._cards:
            group.addButton(card)
            row.addWidget(card, 1)
            card.double_clicked.connect(self.settled)
            card.setChecked(card.game == chosen)

    @property
    def card(self) -> GameCard:
        """The chosen one."""
        return next(card for card in self._cards if card.isChecked())
