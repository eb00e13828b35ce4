"""A turn game's table: holds the turn and the plan, routes between screens, and writes in the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QStackedWidget, QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.encyclopedia.card import Encyclopedia
from dragons_client.games.cards.deck import Deck
from dragons_client.games.cards.fallen import Fallen
from dragons_client.games.cards.how_to_play import HowToPlay
from dragons_client.games.cards.sidelines import Sidelines
from dragons_client.games.interface import Seat, TurnTable
from dragons_client.games.turns.desk import TurnDesk
from dragons_client.games.turns.ending import TurnEnding
from dragons_client.games.turns.entry import Entry, refused
from dragons_client.games.turns.filing import Filing
from dragons_client.games.turns.later import Later, Stagehand
from dragons_client.games.turns.screen import TurnScreen
from dragons_client.games.turns.strip import Strip
from dragons_client.scenarios.flagship.herald import FlagshipHerald
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.outcome import Outcome
from shared.grid.geometry import Area
from shared.protocol.messages import TurnView
from shared.scenarios.stack import Sighted

Screen = TypeVar("Screen", bound=TurnScreen)
View = TypeVar("View", bound=Sighted)
Plan = TypeVar("Plan")


class Land(Protocol):
    """The map's screen."""

    @property
    def bar(self) -> Strip: ...

    def centre_on(self, area: Area) -> None: ...


class ScreenTable(TurnTable, Generic[Screen, View, Plan]):
    """A game makes the parts named here, calls ``_arrange``, and gives the methods at the end.

    A tab's key is its screen's name.
    """

    map: Land
    desk: TurnDesk[Plan]
    herald: FlagshipHerald[View]
    how_to_play: HowToPlay
    ending: Later[TurnEnding[View]]
    fallen, encyclopedia = Later(Fallen), Later(Encyclopedia)

    view: View
    plan: Plan
    current: Screen

    def __init__(self, name: str, filing: Filing) -> None:
        super().__init__()
        self.setObjectName(name)
        self._filing = filing
        self._turn = 0
        self._coach: object = None
        self._seats: Sequence[Seat] = ()
        self._may_take_over = False
        self._outcome: Outcome | None = None
        self._own_seat: int | None = None
        """It stays so when a player who is out is given a spectator's view."""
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

    def turn_label(self, turn: int) -> str:
        return self._filing.label(turn)

    def news_title(self, turn: int) -> str:
        return self._filing.title(turn)

    def open_tab(self, key: str) -> None:
        if self._begun:
            self._go(getattr(self, key))

    def open_encyclopedia(self) -> None:
        if self._begun:
            self.encyclopedia.present(self._articles())
            self._deck.lay(self.encyclopedia)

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
            self.desk.watch_sliders(part)
            part.plan_edited.connect(self._edit)
            part.refused.connect(self._refuse)
            part.map_wanted.connect(self._open_map)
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
    def _begun(self) -> bool:
        return self._turn > 0

    @property
    def _is_playing(self) -> bool:
        return self._outcome is None and not self._is_out

    def _arrange(self, land: Screen, *cards: Overlay) -> None:
        """The map is the one screen that is built at once."""
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addLayout(self._stack, 1)
        row.addWidget(self.desk.rail)
        self.current = self._land = land
        self.install("map", land)
        self._strip.addWidget(self._sidelines)
        self._deck = Deck(self, land, self.how_to_play, self.desk.warnings, *self.herald.cards, *cards)
        for source in (self.desk, self.herald):
            source.plan_edited.connect(self._edit)
            source.card_wanted.connect(self._deck.lay)
        self.desk.refused.connect(self._refuse)
        self.desk.link_wanted.connect(lambda link: self._follow(self._turn, link))
        self.herald.map_wanted.connect(self._open_map)
        self.how_to_play.closed.connect(self.herald.brief)
        self.map.bar.chosen.connect(self._follow_bar)

    def _take_turn(
        self, message: TurnView, view: View, plan: Plan, log: Sequence[tuple[int, list[Any]]]
    ) -> None:
        """Given all of the message, read: one that cannot be read must change nothing."""
        if message.seat is not None:
            self._own_seat = message.seat
        first, was_out = not self._begun, self._begun and self._is_out
        self.view, self.plan, self._turn = view, plan, message.turn
        self.desk.begin_history()
        for turn, events in log:
            self.herald.hear(events)
            self._last_told = self._hear(turn, events)
            follow = partial(self._follow, turn)
            self.logged.emit([self._filing.news(told, turn, follow) for told in self._last_told])
        if first:
            self._go(self._land)
        else:
            self._leave_last_turn()
        self._present()
        if first and message.turn > 1:
            self._tell(self.herald.introduction())
        if not self._is_over:
            self._greet(first, was_out)

    def _greet(self, first: bool, was_out: bool) -> None:
        if self._is_out:
            if not was_out:
                self._deck.lay(self.fallen)
        elif first and self._turn == 1 and self._coach is None:
            self._open_help()
        elif first:
            self.herald.brief()

    def _edit(self, wanted: Plan) -> None:
        if self._is_playing:
            self._change_plan(wanted)
        else:
            self._refuse(self.tr("You are only watching now, and can give no orders."))
        self._present()

    def _present(self) -> None:
        """Shows the view and the plan wherever they are in sight. Other screens catch up when opened."""
        self.herald.present(self.view, self._seats, self._own_seat)
        self._present_plan()
        self._present_current()
        self._show_strip()
        if self._outcome:
            self.ending.present(self.view, self._seats, self._outcome, self._own_seat)
        elif self._is_out:
            cause = self.herald.downfall() or self._downfall()
            self.fallen.present(cause, self._seats, self._may_take_over, self._own_seat is None)

    def _present_current(self) -> None:
        """A screen with no bar of its own borrows the map's."""
        if self.current not in self._bars:
            self._present_screen(self._land)
        self._present_screen(self.current)

    def _go(self, screen: Screen, opening: Callable[[], None] | None = None) -> None:
        if screen is not self.current or opening:
            self.commit()
        self.current = screen
        self._present_current()
        if opening:
            opening()
        self._stack.setCurrentWidget(screen)
        self._show_strip()
        self._deck.uncover(screen)
        name, tabs = self._names[screen], [tab.key for tab in self.tabs()]
        self.tab_changed.emit(name if name in tabs else self._tab_over(name))

    def _open_map(self, area: Area | None = None) -> None:
        self._go(self._land)
        if area is not None:
            self.map.centre_on(area)

    def _follow_bar(self) -> None:
        if self.current is not self._land:
            self._open_map()

    def _follow(self, turn: int, link: object) -> None:
        """Text is the key of a screen, or of a scenario's card."""
        if not isinstance(link, str):
            self._go_to(link, turn)
        elif link in self.herald.links:
            self.herald.links[link]()
        else:
            self.open_tab(link)

    def _show_strip(self) -> None:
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

    def _tell(self, entries: list[Entry]) -> None:
        """A slider held against a rule is refused at every step, and is told so once."""
        if entries and (entries != self._last_told or entries[0].link):
            self._last_told, follow = entries, partial(self._follow, self._turn)
            self.logged.emit([self._filing.notice(told, self._turn, follow) for told in entries])

    @property
    def _is_out(self) -> bool:
        """As a spectator always is."""
        raise NotImplementedError

    @property
    def _is_over(self) -> bool:
        """By the view, which comes before the outcome."""
        raise NotImplementedError

    def _hear(self, turn: int, events: list[Any]) -> list[Entry]:
        """Takes in the news that was told as a turn began, and words it."""
        raise NotImplementedError

    def _leave_last_turn(self) -> None:
        """The screen on show may hold something that the new turn has done away with."""
        raise NotImplementedError

    def _change_plan(self, wanted: Plan) -> None:
        """Keeps what is legal of it, and tells the player of the rest."""
        raise NotImplementedError

    def _present_plan(self) -> None:
        """In the header, the warnings and the badges."""
        raise NotImplementedError

    def _present_screen(self, screen: Screen) -> None:
        raise NotImplementedError

    def _wire_part(self, part: Screen | Overlay) -> None:
        raise NotImplementedError

    def _tab_over(self, screen: str) -> str:
        """The tab to light for a screen that has none."""
        raise NotImplementedError

    def _go_to(self, link: Any, turn: int) -> None:
        raise NotImplementedError

    def _downfall(self) -> str:
        """Why the player is out, by the game's own rules."""
        raise NotImplementedError

    def _articles(self) -> list[Article]:
        raise NotImplementedError

    def _open_help(self) -> None:
        raise NotImplementedError
