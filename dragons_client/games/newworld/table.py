"""New World's table: holds the turn and the plan, checks every edit, and routes between the screens."""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.interface import KeyGroup, Measure, ReplayStage, Tab
from dragons_client.games.newworld.advice.concerns import badges
from dragons_client.games.newworld.advice.outlook import Outlook
from dragons_client.games.newworld.battle.by_hand import HandBattle
from dragons_client.games.newworld.battle.news import enemy_near
from dragons_client.games.newworld.battle.viewer import BattleViewer
from dragons_client.games.newworld.colonies.listing import ColoniesScreen
from dragons_client.games.newworld.colonies.screen import ColonyScreen
from dragons_client.games.newworld.desk import Desk
from dragons_client.games.newworld.diplomacy.news import changed_wishes
from dragons_client.games.newworld.diplomacy.screen import NationsScreen
from dragons_client.games.newworld.encyclopedia.contents import articles
from dragons_client.games.newworld.ending import NewWorldEnding
from dragons_client.games.newworld.glory.score.screen import ScoreScreen
from dragons_client.games.newworld.guide.coach import LandingCoach
from dragons_client.games.newworld.header import NationHeader
from dragons_client.games.newworld.how_to_play import NewWorldHowToPlay
from dragons_client.games.newworld.keys import key_groups
from dragons_client.games.newworld.links import Link, ToColony, ToLandmark, ToTrade, ToUnit, place_of
from dragons_client.games.newworld.log import calendar, news
from dragons_client.games.newworld.log.filing import filing
from dragons_client.games.newworld.log.reader import Reader
from dragons_client.games.newworld.map.screen import MapScreen
from dragons_client.games.newworld.replay import PastMap, measures
from dragons_client.games.newworld.scenarios.advice import flagship_concern
from dragons_client.games.newworld.scenarios.herald import Herald
from dragons_client.games.newworld.screen import Screen
from dragons_client.games.newworld.trade.news import new_offers
from dragons_client.games.newworld.trade.results import Results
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
from shared.games.newworld.plan import Plan
from shared.games.newworld.units.findings import Findings, informed, reconciled
from shared.games.newworld.view import View
from shared.grid.geometry import Area
from shared.protocol.messages import Battle, Revealed, TurnView


class NewWorldTable(ScreenTable[Screen, View, Plan]):
    map: MapScreen
    desk: Desk
    how_to_play: NewWorldHowToPlay

    colony, units, colonies = later(ColonyScreen), later(DirectoryScreen), later(ColoniesScreen)
    trade, nations, score = later(TradeScreen), later(NationsScreen), later(ScoreScreen)
    viewer, ending = Later(BattleViewer), Later(NewWorldEnding)

    def __init__(self) -> None:
        super().__init__("newworld", filing())
        self._header, self._results = NationHeader(), Results()
        self.map, self.desk = MapScreen(), Desk(self, self.commit)
        self.how_to_play, self.herald = NewWorldHowToPlay(self), Herald(self)
        self.herald.lie_on(self.map.over_land, 1)
        self.battle, self._closed = HandBattle(self), False
        self._arrange(self.map, self.battle)
        self.battle.moved.connect(self.battle_moved)
        self.battle.sounded.connect(self.sounded)
        self.desk.help_wanted.connect(self._open_help)
        self.map.surround.help.next_idle.clicked.connect(self.desk.choose_next_idle)
        self.herald.piece_wanted.connect(self._open_unit)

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

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        stage = PastMap()
        stage.viewer.sounded.connect(self.sounded)
        return stage

    def teach(self) -> None:
        self._coach = LandingCoach(self, self, self._names)

    def show_turn(self, message: TurnView) -> None:
        view = msgspec.json.decode(message.view, type=View)
        plan = standing_plan(view) if view.seat is None else msgspec.json.decode(message.plan, type=Plan)
        turns = [(told.turn, news.read_events(told.events)) for told in message.log]
        self._closed = False
        self.battle.end_turn()
        self._take_turn(message, view, plan, turns)

    def show_revealed(self, message: Revealed) -> None:
        findings = msgspec.json.decode(message.findings, type=Findings)
        self.view = informed(self.view, findings)
        self._adopt(reconciled(self.view, self.plan, findings))
        self._present()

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
    def _is_over(self) -> bool:
        return bool(self.view.outcome)

    def _wire_part(self, part: Screen | Overlay) -> None:
        if isinstance(part, BattleViewer):
            part.map_wanted.connect(self._open_map)
            part.sounded.connect(self.sounded)
        if isinstance(part, Screen):
            part.unit_wanted.connect(self._open_unit)
            part.colony_wanted.connect(self._open_colony)
        if isinstance(part, ColonyScreen):
            part.trade_wanted.connect(self._open_trade)
        elif isinstance(part, TradeScreen):
            part.results = self._results
            part.nations_wanted.connect(lambda: self.open_tab("nations"))
        elif isinstance(part, NationsScreen):
            part.tribes.trade_wanted.connect(
                lambda tribe: self._go(self.trade, partial(self.trade.visit_tribe, tribe))
            )
        elif isinstance(part, DirectoryScreen):
            part.aim_wanted.connect(self._aim)

    def _leave_last_turn(self) -> None:
        if self.current is self.colony and all(
            each.id != self.colony.colony_id for each in self.view.colonies
        ):
            self._go(self.colonies)

    def _change_plan(self, wanted: Plan) -> None:
        if self._closed:
            self._refuse(self.tr("The turn has ended. Orders can be given again once its battles are over."))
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

    def _present_plan(self) -> None:
        outlook = Outlook(self.view, self.plan)
        self._header.present(outlook, self._seats)
        self.desk.present(outlook, self._is_playing)
        self.herald.warn(flagship_concern(self.view, self.plan) if self._is_playing else None)
        self._show_badges(badges(outlook, set(self.desk.concerns)) if self._is_playing else set())

    def _present_screen(self, screen: Screen) -> None:
        screen.present(self.view, self.plan, self._seats)

    def _tab_over(self, screen: str) -> str:
        return "colonies"

    def _downfall(self) -> str:
        return self.tr("You have no colony, no settler to found one, and no soldier to take one.")

    def _articles(self) -> list[Article]:
        return articles(self.view)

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

    def _open_help(self) -> None:
        if self._begun:
            self.how_to_play.present(self.view)
            self._deck.lay(self.how_to_play)

    def _go_to(self, link: Link, turn: int) -> None:
        if isinstance(link, BattleFought):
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

    def _hear(self, turn: int, events: list[Event]) -> list[Entry]:
        warnings = []
        self._results.hear(turn, events)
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
        return news.worded(events, reader, warnings) or [calendar.quiet()]
