"""The shape shared by the list of games and the lobby: a board on the dimmed atlas."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from dragons_client.shell.place import Place
from dragons_client.shell.widgets.backdrop import AtlasPage, Board
from dragons_client.shell.widgets.invitation import Invitation
from dragons_client.theme.widgets import ElidingLabel, Role, Rule


class HallPage(AtlasPage):
    """Fill ``body`` and ``buttons``."""

    def __init__(self, name: str, largest: QSize, place: Place) -> None:
        super().__init__(name, shade=0.35)
        self.title = ElidingLabel("", Role.TITLE, centred=True)
        self.subtitle = ElidingLabel("", Role.NOTE, centred=True)
        self.body, self.buttons = QVBoxLayout(), QHBoxLayout()
        board = Board()
        board.setMaximumSize(largest)
        column = QVBoxLayout(board)
        column.setContentsMargins(28, 12, 28, 20)
        column.setSpacing(0)
        for widget in (self.title, self.subtitle, Rule()):
            column.addWidget(widget)
        column.addSpacing(8)
        column.addLayout(self.body, 1)
        if place.invitations:
            column.addSpacing(8)
            column.addWidget(Invitation(place.server, place.invitations, place.page_port))
        column.addSpacing(10)
        column.addLayout(self.buttons)
        self.body.setSpacing(8)
        self.buttons.setSpacing(14)
        row = QHBoxLayout(self.sheet)
        row.setContentsMargins(36, 22, 36, 22)
        row.addWidget(board)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setWidget(content)
    area.setFocusPolicy(content.focusPolicy())
    return area
