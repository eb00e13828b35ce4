"""The end of a turn game, with the code of its map and a button that copies it."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending
from dragons_client.games.interface import Seat
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.outcome import Outcome

View = TypeVar("View")


class TurnEnding(Ending, Generic[View]):
    def __init__(self, stage: QWidget, charts_tip: str) -> None:
        replay_tip = QCoreApplication.translate(
            "Ending", "The whole game again, through anyone’s eyes or with the fog lifted"
        )
        super().__init__(stage, charts_tip, replay_tip)
        self.code = ElidingLabel("", Role.STRONG)
        self.code.setObjectName("map_code")
        self._copy = Button(QCoreApplication.translate("Ending", "Copy"), name="copy_map_code", icon="scroll")
        set_tooltip(
            self._copy,
            QCoreApplication.translate("Ending", "A host who enters this code gets the same land again."),
        )
        self._copy.clicked.connect(self._copy_code)
        self.footnote.addWidget(Label(QCoreApplication.translate("Ending", "Map code"), Role.SMALL_CAPS))
        self.footnote.addWidget(self.code, 1)
        self.footnote.addWidget(self._copy)

    def present(self, view: View, seats: Sequence[Seat], outcome: Outcome, own: int | None) -> None:
        """``own`` is the reader's seat, who may since be looking through a spectator's eyes."""
        raise NotImplementedError

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.code.text())
        self._copy.setText(QCoreApplication.translate("Ending", "Copied"))
        self._copy.set_icon("tick")
