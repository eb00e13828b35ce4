"""The scenarios' corner of a map: buttons for the flagship and the ranks."""

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button
from dragons_client.theme.wording import set_tooltip
from shared.scenarios.flagship.sight import FlagshipSight


class FlagshipPlaque(QWidget):
    flagship_wanted = Signal()
    ranks_wanted = Signal()
    briefing_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self._flagship = self._add(
            "flagship",
            "choose_flagship",
            QCoreApplication.translate("Plaque", "Choose your flagship (Ctrl+G)"),
        )
        self._ranks = self._add(
            "podium",
            "open_ranks",
            QCoreApplication.translate("Plaque", "Ranks, flagships and falls (Ctrl+K)"),
        )
        self._flagship.clicked.connect(self.flagship_wanted)
        self._ranks.clicked.connect(self.ranks_wanted)

    def show_sight(self, sight: FlagshipSight | None) -> None:
        own = next((each for each in sight.named if each.id == sight.own), None) if sight else None
        self._flagship.setVisible(own is not None)
        self._ranks.setVisible(sight is not None)
        if own:
            self._flagship.setText(own.name)
        if sight:
            words = QCoreApplication.translate("Plaque", "Ranks: {n} of {all} still in")
            self._ranks.setText(words.format(n=len(sight.ranks) - len(sight.falls), all=len(sight.ranks)))

    def _add(self, icon: str, name: str, tip: str) -> Button:
        button = Button(name=name, icon=icon, size=fonts.LABEL)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        set_tooltip(button, tip)
        self._row.addWidget(button)
        button.hide()
        return button
