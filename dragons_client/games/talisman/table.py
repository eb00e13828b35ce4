"""Talisman's table: holds the month and the plan, checks every edit, and routes between the screens."""

from collections.abc import Sequence
from functools import partial

import msgspec
from PySide6.QtWidgets import QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.interface import KeyGroup, Measure, ReplayStage, Seat, Tab
from dragons_client.games.talisman.advice.attention import badges, months_until_dry
from dragons_client.games.talisman.area.screen import AreaScreen
from dragons_client.games.talisman.battle.report import BattleReport
from dragons_client.games.talisman.council.envoys import Envoys
from dragons_client.games.talisman.council.screen import CouncilScreen
from dragons_client.games.talisman.desk import Desk
from dragons_client.games.talisman.draft import DraftScreen
from dragons_client.games.talisman.eggs.chamber import EggChamber
from dragons_client.games.talisman.encyclopedia.contents import articles
from dragons_client.games.talisman.ending import TalismanEnding
from dragons_client.games.talisman.guide.coach import WizardsCoach
from dragons_client.games.talisman.header import Header
from dragons_client.games.talisman.holdings.cities import CitiesScreen
from dragons_client.games.talisman.holdings.dragons import DragonsScreen
from dragons_client.games.talisman.how_to_play import TalismanHowToPlay
from dragons_client.games.talisman.keys import key_groups
from dragons_client.games.talisman.log import dealings, orders, realm
from dragons_client.games.talisman.log.filing import filing
from dragons_client.games.talisman.log.news import read_events, worded
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.magic.research import ResearchScreen
from dragons_client.games.talisman.magic.spells import SpellsScreen
from dragons_client.games.talisman.map.screen import MapScreen
from dragons_client.games.talisman.quest.screen import QuestScreen
from dragons_client.games.talisman.realm.screen import RealmScreen
from dragons_client.games.talisman.replay import PastMap, measures
from dragons_client.games.talisman.scenarios.herald import Herald
from dragons_client.games.talisman.scenarios.news import alarms
from dragons_client.games.talisman.screen import Screen, Wizard, wizards_of
from dragons_client.games.turns.entry import Entry, dropped
from dragons_client.games.turns.later import Later, later
from dragons_client.games.turns.table import ScreenTable
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.talisman.checking import check_plan
from shared.games.talisman.edits import standing_plan
from shared.games.talisman.events import Battle, Event, PlayerOut
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import KnownDragon, View
from shared.grid.geometry import Area
from shared.protocol.messages import TurnView


class TalismanTable(ScreenTable[Screen, View, Plan]):
    map: MapScreen
    desk: Desk
    how_to_play: TalismanHowToPlay

    realm, eggs, quest, area = later(RealmScreen), later(EggChamber), later(QuestScreen), later(AreaScreen)
    research, spells, council = later(ResearchScreen), later(SpellsScreen), later(CouncilScreen)
    cities, dragons = later(CitiesScreen), later(DragonsScreen)
    report, ending = Later(BattleReport), Later(TalismanEnding)

    def __init__(self) -> None:
        super().__init__("talisman", filing())
        self._wizards: list[Wizard] = []
        self._cause_of_fall = ""
        self._header, self._envoys = Header(), Envoys()
        self.map, self.desk = MapScreen(), Desk(self, self.commit)
        self.how_to_play, self.herald = TalismanHowToPlay(self), Herald(self)
        self.herald.lie_on(self.map.over_land, 0)
        self._arrange(self.map)
        for signal in (self.desk.dragon_wanted, self.herald.piece_wanted):
            signal.connect(lambda dragon: self._choose_on_map([dragon]))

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

    def measures(self) -> Sequence[Measure]:
        return measures()

    def replay_stage(self) -> ReplayStage:
        return PastMap()

    def teach(self) -> None:
        self._coach = WizardsCoach(self, self, self._names)

    def show_seats(self, seats: Sequence[Seat], may_take_over: bool) -> None:
        self._wizards = wizards_of(seats)
        super().show_seats(seats, may_take_over)

    def show_turn(self, message: TurnView) -> None:
        view = msgspec.json.decode(message.view, type=View)
        plan = standing_plan(view) if view.is_watchers else msgspec.json.decode(message.plan, type=Plan)
        log = [(told.turn, read_events(told.events)) for told in message.log]
        self._envoys.follow(view)
        self._take_turn(message, view, plan, log)

    @property
    def _is_out(self) -> bool:
        return self.view.is_out

    @property
    def _is_over(self) -> bool:
        return bool(self.view.map_code)

    def _hear(self, turn: int, events: list[Event]) -> list[Entry]:
        view, reader = self.view, Reader(self.view, self._wizards)
        self.map.hear(events)
        for event in events:
            if isinstance(event, PlayerOut) and event.seat == self._own_seat:
                self._cause_of_fall = realm.downfall(event, reader)
        warnings = []
        if turn == view.month:
            if any(isinstance(event, Battle) for event in events):
                self.fought.emit()
            if not (self._is_out or self._is_over):
                warnings = alarms(view, self.plan)
                warnings += [dealings.passed_over(seat, reader) for seat in self._envoys.passed_over()]
                if dry := months_until_dry(view, self.plan):
                    warnings.append(realm.running_dry(dry))
        return worded(events, reader, warnings)

    def _leave_last_turn(self) -> None:
        """Held edits were made for a plan that is gone, and must not slip unseen into this one."""
        if isinstance(self.current, DraftScreen) and self.current.held:
            self.current.held = {}
            self._refuse(self.tr("Your last changes on this screen came too late. Please make them again."))

    def _change_plan(self, wanted: Plan) -> None:
        before = self.plan
        self.plan, faults = check_plan(self.view, before, msgspec.to_builtins(wanted, str_keys=True))
        self._tell([*map(dropped, faults), *orders.changed_casts(self.view, before, self.plan)])
        self._tell(orders.changed_dealings(Reader(self.view, self._wizards), before, self.plan))
        if self.plan != before:
            self.plan_edited.emit(self.plan)

    def _present_plan(self) -> None:
        self._header.present(self.view, self.plan, self._wizards)
        self.desk.present(self.view, self.plan, self._is_playing)
        self.herald.warn(self.desk.concerns.get("flagship"))
        asking = {"council"} if self._envoys.await_answer(self.plan) else set()
        self._show_badges(badges(self.view, self.plan) | asking if self._is_playing else set())

    def _present_screen(self, screen: Screen) -> None:
        screen.present(self.view, self.plan, self._wizards)

    def _wire_part(self, part: Screen | Overlay) -> None:
        if isinstance(part, Screen):
            part.quest_wanted.connect(self._open_quest)
            part.area_wanted.connect(self._open_area)
        if isinstance(part, RealmScreen):
            part.ranks_wanted.connect(self.herald.open_ranks)
            part.help_wanted.connect(self._open_help)
        elif isinstance(part, DragonsScreen):
            part.chosen.connect(self._choose_on_map)
        elif isinstance(part, BattleReport):
            part.map_wanted.connect(self._open_map)

    def _tab_over(self, screen: str) -> str:
        return "realm" if screen in ("cities", "dragons") else "map"

    def _go_to(self, link: Area | Battle, turn: int) -> None:
        if isinstance(link, Battle):
            self.report.present(link, turn - 1, Reader(self.view, self._wizards))
            self._deck.lay(self.report)
        else:
            self._open_map(link)

    def _downfall(self) -> str:
        return self._cause_of_fall

    def _articles(self) -> list[Article]:
        return articles(self.view)

    def _open_help(self) -> None:
        self.how_to_play.present(self.view)
        self._deck.lay(self.how_to_play)

    def _open_quest(self, dragons: list[int], goal: Area | KnownDragon | None) -> None:
        self._go(self.quest, partial(self.quest.open, dragons, goal))

    def _open_area(self, area: Area) -> None:
        self._go(self.area, partial(self.area.open, area))

    def _choose_on_map(self, dragons: list[int]) -> None:
        first = self.view.dragon(dragons[0])
        self._open_map(first.area if first else None)
        self.map.choose(dragons)
