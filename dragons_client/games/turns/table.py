"""A table of several screens: routes between them, lays cards over them, and writes in the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QStackedWidget, QWidget

from dragons_client.encyclopedia.card import Encyclopedia
from dragons_client.games.cards.deck import Deck
from dragons_client.games.cards.ending import Ending
from dragons_client.games.cards.fallen import Fallen, Sidelines
from dragons_client.games.interface import LogLine, Seat, TurnTable
from dragons_client.games.turns.entry import Entry, refused
from dragons_client.games.turns.later import Later, Stagehand
from dragons_client.games.turns.screen import TurnScreen
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.declaration import Outcome

Screen = TypeVar("Screen", bound=TurnScreen)


class ScreenTable(TurnTable, Generic[Screen]):
    """A game sets ``ending`` and ``_deck``, and calls ``_arrange``. A tab's key is its screen's name."""

    current: Screen
    ending: Later[Ending]
    _deck: Deck

    fallen, encyclopedia = Later(Fallen), Later(Encyclopedia)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self._begun = False
        self._seats: Sequence[Seat] = ()
        self._may_take_over = False
        self._outcome: Outcome | None = None
        self._own_seat: int | None = None
        self._badges: set[str] = set()
        self._last_told: list[Entry] = []
        self._names: dict[Screen, str] = {}
        """Of the screens that are built."""
        self._bars: dict[Screen, QWidget] = {}
        self._stack, self._strip, self._sidelines = QStackedLayout(), QStackedWidget(), Sidelines()
        self._sidelines.button.clicked.connect(self._open_last_card)
        self.stagehand = Stagehand(self)

    def strip(self) -> QWidget:
        return self._strip

    def open_tab(self, key: str) -> None:
        if self._begun:
            self._go(getattr(self, key))

    def commit(self) -> None:
        if self._begun:
            self.current.commit()

    def install(self, name: str, part: Screen | Overlay) -> None:
        """Gives a newly built screen or card its place."""
        if isinstance(part, Overlay):
            self._deck.add(part)
        else:
            self._names[part] = name
            self._stack.addWidget(part)
            part.refused.connect(self._refuse)
            if (bar := part.bottom_bar()) is not None:
                self._bars[part] = bar
                self._strip.addWidget(bar)
        self._wire_part(part)

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        self._seats, self._may_take_over = seats, may_take_over
        if self._begun:
            self._present()

    def show_outcome(self, outcome: Outcome) -> None:
        is_news, self._outcome = self._outcome is None, outcome
        self._present()
        if is_news:
            self._deck.lay(self.ending)

    @property
    def _is_playing(self) -> bool:
        raise NotImplementedError

    def _present(self) -> None:
        """Shows the view and the plan wherever they are in sight. Other screens catch up when opened."""
        raise NotImplementedError

    def _wire_part(self, part: Screen | Overlay) -> None:
        raise NotImplementedError

    def _present_screen(self, screen: Screen) -> None:
        raise NotImplementedError

    def _tab_over(self, screen: str) -> str:
        """The tab to light for a screen that has none."""
        raise NotImplementedError

    def _told_now(self, told: Entry) -> LogLine:
        raise NotImplementedError

    def _arrange(self, land: Screen, rail: QWidget) -> None:
        """The map is the one screen that is built at once."""
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addLayout(self._stack, 1)
        row.addWidget(rail)
        self.current = self._land = land
        self.install("map", land)
        self._strip.addWidget(self._sidelines)

    def _go(self, screen: Screen, opening: Callable[[], None] | None = None) -> None:
        if screen is not self.current or opening:
            self.commit()
        self.current = screen
        self._present_screen(screen)
        if opening:
            opening()
        self._stack.setCurrentWidget(screen)
        self._show_strip()
        self._deck.uncover(screen)
        name, tabs = self._names[screen], [tab.key for tab in self.tabs()]
        self.tab_changed.emit(name if name in tabs else self._tab_over(name))

    def _show_strip(self) -> None:
        """A screen with no bar of its own borrows the map's."""
        self._sidelines.present(over=self._outcome is not None, spectator=self._own_seat is None)
        bar = self._bars.get(self.current, self._bars[self._land])
        self._strip.setCurrentWidget(bar if self._is_playing else self._sidelines)

    def _show_badges(self, badges: set[str]) -> None:
        before, self._badges = self._badges, badges
        for key in sorted(before ^ badges):
            self.alert_changed.emit(key, key in badges)

    def _open_last_card(self) -> None:
        self._deck.lay(self.ending if self._outcome else self.fallen)

    def _refuse(self, sentence: str) -> None:
        self._tell([refused(sentence)])

    def _refuse_a_watcher(self) -> None:
        self._refuse(self.tr("You are only watching now, and can give no orders."))

    def _tell(self, entries: list[Entry]) -> None:
        """A slider held against a rule is refused at every step, and is told so once."""
        if entries and (entries != self._last_told or entries[0].link):
            self._last_told = entries
            self.logged.emit([self._told_now(told) for told in entries])


def way_to(told: Entry, follow: Callable[[Any], None]) -> Callable[[], None] | None:
    return None if told.link is None else partial(follow, told.link)
