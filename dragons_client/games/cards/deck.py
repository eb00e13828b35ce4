"""The cards that a table lays over its screen, one at a time. The keyboard follows whatever is on top."""

from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.ending import Ending
from dragons_client.games.cards.fallen import Fallen
from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.interface import GameTable
from dragons_client.theme.widgets.overlay import Overlay


class Deck:
    def __init__(self, table: GameTable, beneath: QWidget, *cards: Overlay) -> None:
        self._table, self._beneath = table, beneath
        self._cards: list[Overlay] = []
        for card in cards:
            self.add(card)

    @property
    def is_read(self) -> bool:
        """Whether a card of rules is on show."""
        return any(not (card.isHidden() or isinstance(card, Fallen | Ending)) for card in self._cards)

    def add(self, card: Overlay) -> None:
        table = self._table
        self._cards.append(card)
        card.closed.connect(self._focus_beneath)
        if isinstance(card, Fallen | Ending):
            card.leave_wanted.connect(table.leave_wanted)
        if isinstance(card, Fallen):
            card.take_over_wanted.connect(table.take_over_wanted)
        elif isinstance(card, Ending):
            card.charts_wanted.connect(table.charts_wanted)
            card.replay_wanted.connect(table.replay_wanted)
        elif isinstance(card, HowToPlay):
            card.encyclopedia_wanted.connect(table.open_encyclopedia)

    def lay(self, card: Overlay) -> None:
        self._hide()
        self._table.setFocusProxy(card)
        card.open()

    def uncover(self, screen: QWidget) -> None:
        self._beneath = screen
        self._hide()
        self._focus_beneath()

    def _hide(self) -> None:
        for card in self._cards:
            card.hide()

    def _focus_beneath(self) -> None:
        self._table.setFocusProxy(self._beneath)
        self._table.setFocus()
