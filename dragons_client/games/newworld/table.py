"""New World's table: holds the turn and the plan, checks every edit, and routes between the screens."""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dragons_client.games.cards.deck import Deck
from dragons_client.games.interface import KeyGroup, LogLine, Measure, ReplayStage, Tab
from dragons_client.games.newworld.advice.concerns import badges
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.battle.by_hand import HandBattle
from dragons_client.games.newworld.battle.viewer import BattleViewer
from dragons_client.games.newworld.colony.listing import ColoniesScreen
from dragons_client.games.newworld.colony.screen import ColonyScreen
from dragons_client.games.newworld.desk import Desk
from dragons_client.games.newworld.encyclopedia.contents import articles
from dragons_client.games.newworld.ending import NewWorldEnding
from dragons_client.games.newworld.guide.coach import LandingCoach
from dragons_client.games.newworld.header import NationHeader
from dragons_client.games.newworld.how_to_play import NewWorldHowToPlay
from dragons_client.games.newworld.keys import key_groups
from dragons_client.games.newworld.links import Link, ToColony, ToLandmark, ToTrade, ToUnit, place_of
from dragons_client.games.newworld.log import calendar, news
from dragons_client.games.newworld.log.battles import enemy_near
from dragons_client.games.newworld.log.neighbours import changed_wishes
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.map.screen import MapScreen
from dragons_client.games.newworld.replay import PastMap, measures
from dragons_client.games.newworld.scenarios.advice import flagship_concern
from dragons_client.games.newworld.scenarios.herald import Herald
from dragons_client.games.newworld.scenarios.news import introduction
from dragons_client.games.newworld.score.nations import NationsScreen
from dragons_client.games.newworld.score.screen import ScoreScreen
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.trade.news import new_offers
from dragons_client.games.newworld.trade.screen import TradeScreen
from dragons_client.games.newworld.units.card import Command
from dragons_client.games.newworld.units.directory import DirectoryScreen
from dragons_client.games.turns.entry import Entry, dropped
from dragons_client.games.turns.later import Later, later
from dragons_client.games.turns.table import ScreenTable
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.checking import check_plan, standing_plan
from shared.games.newworld.colonies.colony import Colony
from shared.games.newworld.colonies.sites import is_within_reach
from shared.games.newworld.events import Event
from shared.games.newworld.findings import Findings, informed, reconciled
from shared.games.newworld.plan import Plan
from shared.games.newworld.view import View
from shared.grid.geometry import Area
from shared.protocol.messages import Battle, Revealed, TurnView


class NewWorldTable(ScreenTable[Screen]):
    view: View
    plan: Plan

    colony, units, colonies = later(ColonyScreen), later(DirectoryScreen), later(ColoniesScreen)
    trade, nations, score = later(TradeScreen), later(NationsScreen), later(ScoreScreen)
    viewer, ending = Later(BattleViewer), Later(NewWorldEnding)

    def __init__(self) -> None:
        super().__init__("newworld")
        self._coach: LandingCoach | None = None
        self._header = NationHeader()
        self.map, self.desk = MapScreen(), Desk(self, self.commit)
        self._arrange(self.map, self.desk.rail)
        self.how_to_play = NewWorldHowToPlay(self)
        self.battle, self._closed = HandBattle(self), False
        self.herald = Herald(self)
        for row, widget in enumerate((self.herald.plaque, self.herald.alarm), 1):
            self.map.over_land.insertWidget(row, widget, 0, Qt.AlignmentFlag.AlignHCenter)
        self._deck = Deck(
            self, self.map, self.how_to_play, self.battle, *self.herald.cards, self.desk.warnings
        )
        self._wire()

    def tabs(self) -> Sequence[Tab]:
        return (
            Tab("map", "map", self.tr("Map")),
            Tab("units", "infantry", self.tr("Units")),
            Tab("colonies", "colony", self.tr("Colonies")),
            Tab("trade", "scales", self.tr("Trade")),
            Tab("nations", "flag", self.tr("Nations")),
            Tab("score", "podium", self.tr("Score")),
        )

    def keys(self) -> Sequence[KeyGroup]:
        return key_groups()

    def header(self) -> QWidget:
        return self._header

    def turn_label(self, turn: int) -> str:
        return news.turn_label(turn)

    def news_title(self, turn: int) -> str:
        return news.news_title(turn)

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        return PastMap()

    def open_encyclopedia(self) -> None:
        if self._begun:
            self.encyclopedia.present(articles(self.view))
            self._deck.lay(self.encyclopedia)

    def teach(self) -> None:
        self._coach = LandingCoach(self, self, self._names)

    def show_turn(self, message: TurnView) -> None:
        view = msgspec.json.decode(message.view, type=View)
        plan = standing_plan(view) if view.seat is None else msgspec.json.decode(message.plan, type=Plan)
        turns = [(told.turn, news.read_events(told.events)) for told in message.log]
        if message.seat is not None:
            self._own_seat = message.seat
        first, was_out = not self._begun, self._begun and self._is_out
        self.view, self.plan, self._begun = view, plan, True
        self._closed = False
        self.battle.end_turn()
        self.desk.begin_history()
        for turn, events in turns:
            self._tell_turn(turn, events)
        if first:
            self._go(self.map)
        elif self.current is self.colony and all(each.id != self.colony.colony_id for each in view.colonies):
            self._go(self.colonies)
        self._present()
        if self._is_out and not was_out and not view.outcome:
            self._deck.lay(self.fallen)
        elif first and view.turn == 1 and self._coach is None:
            self._open_help()
        elif first and (told := introduction(view)):
            self._tell(told)
            self.herald.brief()

    def show_revealed(self, message: Revealed) -> None:
        findings = msgspec.json.decode(message.findings, type=Findings)
        self.view = informed(self.view, findings)
        self._adopt(reconciled(self.view, self.plan, findings))

    def show_battle(self, message: Battle) -> None:
        self._closed, before = True, self.battle.own
        if own := message.own:
            self.battle.present(own, self._seats, self.view)
            if not before or before.battle != own.battle or own.mover == self.view.seat:
                self.open_battle()

    def show_battle_running(self, running: bool) -> None:
        self.battle.show_running(running)

    def open_battle(self) -> None:
        if self.battle.isHidden():
            self._deck.lay(self.battle)

    @property
    def _is_out(self) -> bool:
        return self.view.seat is None or self.view.players[self.view.seat].out_at is not None

    @property
    def _is_playing(self) -> bool:
        return self._outcome is None and not self._is_out

    def _wire_part(self, part: Screen | Overlay) -> None:
        if isinstance(part, Screen | BattleViewer):
            part.map_wanted.connect(self._open_map)
        if isinstance(part, Screen):
            part.plan_edited.connect(self._edit)
            part.unit_wanted.connect(self._open_unit)
            part.colony_wanted.connect(self._open_colony)
        if isinstance(part, ColonyScreen):
            part.trade_wanted.connect(self._open_trade)
        elif isinstance(part, TradeScreen):
            part.nations_wanted.connect(lambda: self.open_tab("nations"))
        elif isinstance(part, NationsScreen):
            part.tribes.trade_wanted.connect(
                lambda tribe: self._go(self.trade, partial(self.trade.visit_tribe, tribe))
            )
        elif isinstance(part, DirectoryScreen):
            part.aim_wanted.connect(self._aim)

    def _wire(self) -> None:
        self.map.bar.chosen.connect(self._follow_unit_bar)
        self.battle.moved.connect(self.battle_moved)
        self.battle.sounded.connect(self.sounded)
        self.desk.plan_edited.connect(self._edit)
        self.desk.refused.connect(self._refuse)
        self.desk.card_wanted.connect(self._deck.lay)
        self.desk.link_wanted.connect(self._follow)
        self.desk.help_wanted.connect(self._open_help)
        self.how_to_play.closed.connect(self.herald.brief)
        self.herald.card_wanted.connect(self._deck.lay)
        self.herald.plan_edited.connect(self._edit)
        self.herald.map_wanted.connect(self._open_map)
        self.herald.unit_wanted.connect(self._open_unit)

    def _edit(self, wanted: Plan) -> None:
        if not self._is_playing:
            self._refuse_a_watcher()
            self._present()
            return
        if self._closed:
            self._refuse(self.tr("The turn has ended. Orders can be given again once its battles are over."))
            self._present()
            return
        plan, faults = check_plan(self.view, self.plan, msgspec.to_builtins(wanted, str_keys=True))
        self._tell([*map(dropped, faults), *changed_wishes(Reader(self.view, self._seats), self.plan, plan)])
        self._adopt(plan)

    def _adopt(self, plan: Plan) -> None:
        before, self.plan = self.plan, plan
        if plan != before and self._is_playing:
            self.plan_edited.emit(plan)
            if plan.steps != before.steps:
                self.stepped.emit()
        self._present()

    def _present(self) -> None:
        outlook = Outlook(self.view, self.plan)
        self._header.present(outlook, self._seats)
        self.desk.present(outlook, self._is_playing)
        self.herald.present(self.view, self._seats, self._own_seat)
        self.herald.warn(flagship_concern(self.view, self.plan) if self._is_playing else None)
        self._present_screen(self.current)
        self._show_strip()
        self._show_badges(badges(outlook, set(self.desk.concerns)) if self._is_playing else set())
        if self._outcome:
            self.ending.present(self.view, self._seats, self._outcome, self._own_seat)
        elif self._is_out:
            cause = self.tr("You have no colony, no settler to found one, and no soldier to take one.")
            self.fallen.present(
                self.herald.downfall() or cause, self._seats, self._may_take_over, self._own_seat is None
            )

    def _present_screen(self, screen: Screen) -> None:
        if screen not in self._bars:
            # It borrows the map's bar of units.
            self.map.present(self.view, self.plan, self._seats)
        screen.present(self.view, self.plan, self._seats)

    def _tab_over(self, screen: str) -> str:
        return "colonies"

    def _open_map(self, area: Area | None) -> None:
        self._go(self.map)
        if area is not None:
            self.map.centre_on(area)

    def _open_unit(self, unit: int) -> None:
        self._go(self.map)
        self.map.choose(unit)

    def _open_colony(self, colony: int) -> None:
        self._go(self.colony, partial(self.colony.open, colony))

    def _open_trade(self, colony: int | None, page: str = "direct") -> None:
        self._go(self.trade, partial(self.trade.visit, colony, page))

    def _aim(self, units: list[int], command: Command) -> None:
        self._go(self.map)
        self.map.take_command(units, command)

    def _follow_unit_bar(self) -> None:
        if self.current is not self.map:
            self._go(self.map)

    def _open_help(self) -> None:
        if self._begun:
            self.how_to_play.present(self.view.terms, self.view.scenarios.flagship)
            self._deck.lay(self.how_to_play)

    def _follow(self, link: Link) -> None:
        if isinstance(link, str):
            if not self.herald.follow(link):
                self.open_tab(link)
        elif isinstance(link, BattleFought):
            self.viewer.present(link, self._seats, replace(self.view, seat=self._own_seat))
            self._deck.lay(self.viewer)
        elif isinstance(link, ToColony) and (colony := self._colony_at(link.area)):
            self._open_colony(colony.id)
        elif isinstance(link, ToTrade):
            trader = self._colony_at(link.area)
            self._open_trade(trader.id if trader else None, link.page)
        elif isinstance(link, ToUnit) and any(unit.id == link.unit for unit in self.view.units):
            self._open_unit(link.unit)
        else:
            self._open_map(place_of(link))
        if isinstance(link, ToLandmark) and self._is_playing:
            self.map.name_landmark(link.area)

    def _colony_at(self, area: Area) -> Colony | None:
        rules = self.view.rules.colonies
        return next((each for each in self.view.colonies if is_within_reach(rules, each, area)), None)

    def _tell_turn(self, turn: int, events: list[Event]) -> None:
        self.herald.hear(events)
        warnings = []
        self.trade.hear(turn, events)
        if turn == self.view.turn:
            self.map.hear(events)
            if any(isinstance(event, BattleFought) for event in events):
                self.fought.emit()
            if not (self._is_out or self.view.outcome):
                warnings = [enemy_near(*each) for each in Outlook(self.view, self.plan).threatened]
                warnings += calendar.end_in_sight(self.view, self._seats)
                warnings += new_offers(Reader(self.view, self._seats))
        # One who has just gone out is given a watcher's view, and still hears of the fall as their own.
        reader = Reader(replace(self.view, seat=self._own_seat), self._seats)
        self._last_told = news.worded(events, reader, warnings) or [calendar.quiet()]
        self.logged.emit([news.log_line(told, self._follow, turn) for told in self._last_told])

    def _told_now(self, told: Entry) -> LogLine:
        return news.log_line(told, self._follow, self.view.turn, is_news=False)
