"""The scenarios' corner of a map: buttons for the flagship, the ranks and the winter."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dragons_client.games.talisman.scenarios.winter import outlook
from dragons_client.games.talisman.vocabulary import date
from dragons_client.theme import fonts
from dragons_client.theme.widgets import Button
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.scenarios.flagship import own_flagship
from shared.games.talisman.view import View
from shared.scenarios.stack import flagship_sight, winter_sight


class Plaque(QWidget):
    flagship_wanted = Signal()
    ranks_wanted = Signal()
    briefing_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self._flagship = self._add("flagship", "choose_flagship", self.tr("Choose your flagship (Ctrl+G)"))
        self._ranks = self._add("podium", "open_ranks", self.tr("Ranks, flagships and falls (Ctrl+K)"))
        self._winter = self._add("snow", "open_winter", "")
        self._flagship.clicked.connect(self.flagship_wanted)
        self._ranks.clicked.connect(self.ranks_wanted)
        self._winter.clicked.connect(self.briefing_wanted)

    def present(self, view: View) -> None:
        own, sight, winter = own_flagship(view), flagship_sight(view), winter_sight(view)
        for button, subject in ((self._flagship, own), (self._ranks, sight), (self._winter, winter)):
            button.setVisible(subject is not None)
        if own:
            self._flagship.setText(own.name)
        if sight:
            words = self.tr("Ranks: {n} of {all} still in")
            self._ranks.setText(words.format(n=len(sight.ranks) - len(sight.falls), all=len(sight.ranks)))
        if winter:
            words = self.tr("{outlook} · last month {date}")
            self._winter.setText(
                words.format(outlook=outlook(view, winter), date=date(winter.last_turn, short=True))
            )
            set_tooltip(self._winter, self.tr("The winter’s schedule, and what frost costs"))

    def _add(self, icon: str, name: str, tip: str) -> Button:
        button = Button(name=name, icon=icon, size=fonts.LABEL)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        set_tooltip(button, tip)
        self._row.addWidget(button)
        button.hide()
        return button
