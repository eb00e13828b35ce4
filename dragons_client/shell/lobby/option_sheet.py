"""All of a lobby's options: a card for each scenario, and then the game's own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.shell.lobby.option_form import OptionForm
from dragons_client.shell.lobby.scenario_card import ScenarioCard
from shared.games.declaration import Declaration
from shared.games.options import LIVE_OPTIONS, TURN_OPTIONS, Option, Options
from shared.protocol.messages import Lobby

_SELDOM_CHANGED = {option.key for option in (*TURN_OPTIONS, *LIVE_OPTIONS)} - {"turn_seconds"}
"""Those of every game, which must not push a game's own out of sight."""


class OptionSheet(QWidget):
    edited = Signal(str, object)
    choice_wanted = Signal(object)
    """The scenario in which this player wants to choose their own seat's options."""

    def __init__(self, declaration: Declaration) -> None:
        super().__init__()
        self._cards = [ScenarioCard(scenario) for scenario in declaration.scenarios]
        self._form = OptionForm(sorted(declaration.options, key=lambda option: option.key in _SELDOM_CHANGED))
        self._form.edited.connect(self.edited)
        self._forms = [self._form, *(card.form for card in self._cards)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(5)
        for card in self._cards:
            card.edited.connect(self.edited)
            card.choice_wanted.connect(partial(self.choice_wanted.emit, card.scenario))
            column.addWidget(card)
        column.addWidget(self._form)
        column.addStretch()

    def show_lobby(self, lobby: Lobby) -> None:
        self._form.show_options(lobby.options, editable=lobby.your_seat == lobby.host)
        for card in self._cards:
            card.show_lobby(lobby)

    def changed(self, values: Options) -> list[Option]:
        """A scenario that is on counts as one change, whatever its options."""
        switches = [card.scenario.switch for card in self._cards if values.get(card.scenario.name)]
        return [*switches, *self._form.changed(values)]

    def answered(self, keys: Sequence[str], refusal: str | None) -> None:
        for form in self._forms:
            form.answered(keys, refusal)

    @property
    def mistake(self) -> tuple[QWidget, str] | None:
        return next((form.mistake for form in self._forms if form.mistake), None)
