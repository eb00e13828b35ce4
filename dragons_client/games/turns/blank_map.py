"""Tells a spectator why the map is blank. Land shown to them would be shown to any player beside them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from dragons_client.theme import palette
from dragons_client.theme.widgets import Label, Parchment, Role

_WIDTH = 520


class BlankMapNote(Parchment):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("blank_map_note")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        title = self.tr("The land is hidden from spectators")
        words = self.tr(
            "The log tells you what all players are told, and the whole map appears when the game ends. "
            "To show it from the start, a host ticks “Spectators see everything” in the lobby."
        )
        self.setAccessibleName(title)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 14, 24, 18)
        column.addWidget(Label(title, Role.HEADING, colour=palette.BANNER, centred=True))
        column.addWidget(Label(words, colour=palette.INK, wrap=True, centred=True))
        self.setFixedWidth(_WIDTH)

    def lie_on(self, over_land: QVBoxLayout) -> None:
        """Given a layout that ends in a stretch, it lies in the middle. It is hidden until it is wanted."""
        self.setFixedHeight(self.heightForWidth(_WIDTH))
        over_land.addWidget(self, 0, Qt.AlignmentFlag.AlignHCenter)
        over_land.addStretch()
        self.hide()
