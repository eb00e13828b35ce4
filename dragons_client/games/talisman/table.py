"""Talisman's table: holds the month and the plan, checks every edit, and routes between the screens."""

from collections.abc import Sequence
from functools import partial

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.deck import Deck
from dragons_client.games.interface import KeyGroup, LogLine, Measure, ReplayStage, Seat, Tab
from dragons_client.games.talisman.area.screen import AreaScreen
from dragons_client.games.talisman.attention import badges, months_until_dry
from dragons_client.games.talisman.battle_report import BattleReport
from dragons_client.games.talisman.council.screen import CouncilScreen
from dragons_client.games.talisman.desk import Desk
from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.eggs.chamber import EggChamber
from dragons_client.games.talisman.encyclopedia.contents import articles
from dragons_client.games.talisman.ending import Ending
from dragons_client.games.talisman.guide.coach import WizardsCoach
from dragons_client.games.talisman.header import Header
from dragons_client.games.talisman.holdings.cities import CitiesScreen
from dragons_client.games.talisman.holdings.dragons import DragonsScreen
from dragons_client.games.talisman.how_to_play import HowToPlay
from dragons_client.games.talisman.keys import key_groups
from dragons_client.games.talisman.log import orders, realm
from dragons_client.games.talisman.log.lines import log_line, news_title
from dragons_client.games.talisman.log.news import read_events, worded
from dragons_client.games.talisman.log.reader import Link, Reader
from dragons_client.games.talisman.magic.research import ResearchScreen
from dragons_client.games.talisman.magic.spells import SpellsScreen
from dragons_client.games.talisman.map.screen import MapScreen
from dragons_client.games.talisman.quest.screen import QuestScreen
from dragons_client.games.talisman.realm.screen import RealmScreen
from dragons_client.games.talisman.replay import PastMap, measures
from dragons_client.games.talisman.scenarios.herald import Herald
from dragons_client.games.talisman.scenarios.news import alarms, introduction
from dragons_client.games.talisman.screen import Screen, Wizard, wizards_of
from dragons_client.games.talisman.vocabulary import month_name
from dragons_client.games.turns.entry import Entry, dropped
from dragons_client.games.turns.later import Later, later
from dragons_client.games.turns.table import ScreenTable, way_to
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.talisman.checking import check_plan
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import Battle, Event, PlayerOut
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area
from shared.protocol.messages import TurnView


class TalismanTable(ScreenTable[Screen]):
    view: View
    plan: Plan

    realm, eggs, quest, area = later(RealmScreen), later(EggChamber), later(QuestScreen), later(AreaScreen)
    research, spells, council = later(ResearchScreen), later(SpellsScreen), later(CouncilScreen)
    cities, dragons = later(CitiesScreen), later(DragonsScreen)
    report, ending = Later(BattleReport), Later(Ending)

    def __init__(self) -> None:
        super().__init__("talisman")
        self._coach: WizardsCoach | None = None
        self._wizards: list[Wizard] = []
        self._downfall = ""
        self._header = Header()
        self.map, self.desk = MapScreen(), Desk(self, self.commit)
        self._arrange(self.map, self.desk.rail)
        self.how_to_play, self.herald = HowToPlay(self), Herald(self)
        for row_on_map, widget in enumerate((self.herald.plaque, self.herald.alarm)):
            self.map.over_land.insertWidget(row_on_map, widget, 0, Qt.AlignmentFlag.AlignHCenter)
        self._deck = Deck(self, self.map, self.how_to_play, self.desk.warnings, *self.herald.cards)
        self._wire()

    def tabs(self) -> Sequence[Tab]:
        return (
            Tab("realm", "crown", self.tr("Realm")),
            Tab("map", "map", self.tr("Map")),
            Tab("eggs", "egg", self.tr("Eggs")),
            Tab("research", "book", self.tr("Research")),
            Tab("spells", "spell", self.tr("Spells")),
            Tab("council", "scales", self.tr("Council")),
        )

    def keys(self) -> Sequence[KeyGroup]:
        return key_groups()

    def header(self) -> QWidget:
        return self._header

    def turn_label(self, turn: int) -> str:
        return month_name(turn, short=True)

    def news_title(self, turn: int) -> str:
        return news_title(turn)

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        return PastMap()

    def open_encyclopedia(self) -> None:
        if self._begun:
            self.encyclopedia.present(articles(self.view))
            self._deck.lay(self.encyclopedia)

    def teach(self) -> None:
        self._coach = WizardsCoach(self, self, self._names)

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        self._wizards = wizards_of(seats)
        super().show_seats(seats, may_take_over)

    def show_turn(self, message: TurnView) -> None:
        view = msgspec.json.decode(message.view, type=View)
        plan = standing_plan(view) if view.is_watchers else msgspec.json.decode(message.plan, type=Plan)
        months = [(told.turn, read_events(told.events)) for told in message.log]
        if message.seat is not None:
            self._own_seat = message.seat
        first, was_out = not self._begun, self._begun and self.view.is_out
        self.view, self.plan, self._begun = view, plan, True
        for month, events in months:
            self._tell_month(month, events)
            if month == view.month and any(isinstance(event, Battle) for event in events):
                self.fought.emit()
        self._discard_held_edits()
        if first:
            self._go(self.map)
            self._tell(introduction(view))
        self._present()
        if view.is_out and not was_out:
            self._deck.lay(self.fallen)
        elif first and view.month == 1 and self._coach is None:
            self._open_help()
        elif first and not view.is_out and not view.map_code:
            self.herald.brief()

    @property
    def _is_playing(self) -> bool:
        return self._outcome is None and not self.view.is_out

    def _wire_part(self, part: Screen | Overlay) -> None:
        if isinstance(part, Screen | BattleReport):
            part.map_wanted.connect(self._open_map)
        if isinstance(part, Screen):
            self.desk.watch_sliders(part)
            part.plan_edited.connect(self._edit)
            part.quest_wanted.connect(self._open_quest)
            part.area_wanted.connect(self._open_area)
        if isinstance(part, RealmScreen):
            part.ranks_wanted.connect(self.herald.open_ranks)
            part.help_wanted.connect(self._open_help)
        elif isinstance(part, DragonsScreen):
            part.chosen.connect(self._choose_on_map)

    def _wire(self) -> None:
        self.how_to_play.closed.connect(self.herald.brief)
        for source in (self.desk, self.herald):
            source.plan_edited.connect(self._edit)
            source.card_wanted.connect(self._deck.lay)
            source.dragons_chosen.connect(self._choose_on_map)
        self.herald.map_wanted.connect(self._open_map)
        self.desk.refused.connect(self._refuse)
        self.desk.screen_wanted.connect(self.open_tab)
        self.map.bar.chosen.connect(self._follow_dragon_bar)

    def _edit(self, wanted: Plan) -> None:
        if not self._is_playing:
            self._refuse_a_watcher()
        else:
            before = self.plan
            self.plan, faults = check_plan(self.view, before, msgspec.to_builtins(wanted, str_keys=True))
            self._tell([*map(dropped, faults), *orders.changed_casts(self.view, before, self.plan)])
            self._tell(orders.changed_dealings(Reader(self.view, self._wizards), before, self.plan))
            if self.plan != before:
                self.plan_edited.emit(self.plan)
        self._present()

    def _discard_held_edits(self) -> None:
        """They were made for a plan that is gone, and must not slip unseen into this one."""
        if isinstance(self.current, DraftScreen) and self.current.held:
            self.current.held = {}
            self._refuse(self.tr("Your last changes on this screen came too late. Please make them again."))

    def _present(self) -> None:
        view, plan, wizards = self.view, self.plan, self._wizards
        self._header.present(view, plan, wizards)
        self.desk.present(view, plan, self._is_playing)
        self.herald.present(view, wizards, self._own_seat)
        self.herald.warn(self.desk.concerns.get("flagship"))
        self._present_screen(self.current)
        self._show_strip()
        if self._outcome:
            self.ending.present(view, wizards, self._outcome)
        elif view.is_out:
            cause = self.herald.downfall() or self._downfall
            self.fallen.present(cause, self._seats, self._may_take_over, self._own_seat is None)
        self._show_badges(badges(view, plan) if self._is_playing else set())

    def _present_screen(self, screen: Screen) -> None:
        if screen not in self._bars:
            # It borrows the map's bar of dragons.
            self.map.present(self.view, self.plan, self._wizards)
        screen.present(self.view, self.plan, self._wizards)

    def _tab_over(self, screen: str) -> str:
        return "realm" if screen in ("cities", "dragons") else "map"

    def _open_quest(self, dragons: list[int], goal: Area | KnownDragon | None) -> None:
        self._go(self.quest, partial(self.quest.open, dragons, goal))

    def _open_area(self, area: Area) -> None:
        self._go(self.area, partial(self.area.open, area))

    def _open_map(self, area: Area | None) -> None:
        self._go(self.map)
        if area is not None:
            self.map.centre_on(area)

    def _choose_on_map(self, dragons: list[int]) -> None:
        first = self.view.dragon(dragons[0])
        self._open_map(first.area if first else None)
        self.map.choose(dragons)

    def _follow_dragon_bar(self) -> None:
        if self.current is not self.map:
            self._go(self.map)

    def _open_help(self) -> None:
        self.how_to_play.present(self.view)
        self._deck.lay(self.how_to_play)

    def _tell_month(self, month: int, events: list[Event]) -> None:
        view, reader = self.view, Reader(self.view, self._wizards)
        self.map.hear(events)
        self.herald.hear(events)
        # A view has the map's code only once the game is over, and comes before the outcome.
        has_future = month == view.month and not (view.is_out or view.map_code)
        dry = months_until_dry(view, self.plan) if has_future else None
        warnings = alarms(view, self.plan) if has_future else []
        self._last_told = worded(events, reader, warnings + ([realm.running_dry(dry)] if dry else []))
        # News belongs to the month that was resolved, as a battle's report says.
        self.logged.emit([self._line(month, told, max(1, month - 1), month) for told in self._last_told])
        for event in events:
            if isinstance(event, PlayerOut) and event.seat == self._own_seat:
                self._downfall = realm.downfall(event, reader)

    def _told_now(self, told: Entry) -> LogLine:
        return self._line(self.view.month, told, self.view.month)

    def _line(self, month: int, told: Entry, dated: int, turn: int | None = None) -> LogLine:
        return log_line(told, dated, way_to(told, partial(self._follow, month)), turn)

    def _follow(self, month: int, link: Link) -> None:
        if isinstance(link, Battle):
            self.report.present(link, month - 1, Reader(self.view, self._wizards))
            self._deck.lay(self.report)
        elif isinstance(link, str):
            if not self.herald.follow(link):
                self.open_tab(link)
        else:
            self._open_map(link)
