"""Hands each scene to the bars, the picker, the scores and the panel, and lays the cards."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QPainter

from dragons_client.encyclopedia.card import Encyclopedia
from dragons_client.games.cards.deck import Deck
from dragons_client.games.interface import GameTable, LogLine
from dragons_client.games.skysiege.encyclopedia.contents import Articles
from dragons_client.games.skysiege.ending import SkyEnding
from dragons_client.games.skysiege.guide.coach import SkyCoach
from dragons_client.games.skysiege.holdings import next_roost
from dragons_client.games.skysiege.how_to_play import SkyHowToPlay
from dragons_client.games.skysiege.hud.bars import Bars
from dragons_client.games.skysiege.hud.beacon import paint_beacon, paint_tag
from dragons_client.games.skysiege.hud.easel import Easel
from dragons_client.games.skysiege.hud.picker import BreedPicker
from dragons_client.games.skysiege.hud.scoreboard import Scoreboard
from dragons_client.games.skysiege.news import Herald
from dragons_client.games.skysiege.panels.side import SidePanel
from dragons_client.games.skysiege.scene import Scene
from dragons_client.games.skysiege.sky.view import SkyView
from dragons_client.theme import palette
from dragons_client.theme.speaker import Sound
from dragons_client.theme.widgets.overlay import Overlay
from shared.games.outcome import Outcome
from shared.games.skysiege.clock import ticks
from shared.games.skysiege.commands import Choose
from shared.games.skysiege.events import Event, Joined

_PANEL_TICKS = 3
_FIGURE_TICKS = 15
_POINTING_TICKS = ticks(5)


class Hud(QObject):
    commanded = Signal(object)
    place_wanted = Signal(complex)
    sounded = Signal(str)

    def __init__(self, table: GameTable, sky: SkyView) -> None:
        super().__init__(table)
        self._table, self._sky = table, sky
        self.scene: Scene | None = None
        self._read_at = self._shown_at = self._figured_at = self._pointed_at = -inf
        self._mapped_at = -inf
        self._pointed = 0
        self._is_grounded = self._wants_picker = self._is_over = False
        self.coach: SkyCoach | None = None
        self.bars, self.panel = Bars(), SidePanel()
        self.picker, self.scoreboard = BreedPicker(sky), Scoreboard(sky)
        self.how_to_play, self.ending = SkyHowToPlay(table), SkyEnding(table)
        self.encyclopedia = Encyclopedia(table, index_width=186)
        self.deck = Deck(table, sky, self.how_to_play, self.encyclopedia, self.ending)
        sky.overlays.append(self._paint)
        table.installEventFilter(self)
        self.picker.commanded.connect(self._order)
        self.panel.breeds.clicked.connect(self.toggle_breeds)
        self.panel.scoreboard.clicked.connect(self._toggle_scores)
        self.panel.help.clicked.connect(self.open_help)
        self.panel.result.clicked.connect(self._open_ending)

    @property
    def lift(self) -> float:
        """How far below the window's middle, in units of sky, is the middle of what the picker leaves."""
        if self.picker.isHidden():
            return 0
        return (self.picker.geometry().bottom() - self.bars.console.covered.height()) / 2 / self._sky.zoom

    def show_scene(self, scene: Scene) -> None:
        """For every frame."""
        if self.scene and scene.seats is not self.scene.seats:
            self._read_at = self._shown_at = self._figured_at = -inf
        self.scene = scene
        is_news = scene.moment.tick != self._read_at
        # A frame with a new state has enough to do, so the minimap waits for the next if it can.
        if not 0 <= scene.moment.tick - self._mapped_at < _PANEL_TICKS + is_news:
            self._map(scene)
        if not is_news:
            return
        self._read_at, own = scene.moment.tick, scene.moment.own
        self.bars.read(scene)
        if (is_grounded := own is not None and own.flight is None) != self._is_grounded:
            self._is_grounded = self._wants_picker = is_grounded
            self._shown_at = -inf
        if not 0 < scene.moment.tick - self._shown_at < _PANEL_TICKS:
            self._shown_at = scene.moment.tick
            self._refresh(figures=False)

    def note(self, scene: Scene, events: Sequence[Event]) -> list[LogLine]:
        """For every state."""
        self._read_at = -inf
        self.bars.feed.note(scene, events)
        if self.coach:
            self.coach.note(scene, events)
        if self.bars.alarms.note(scene):
            self.sounded.emit(Sound.ALARM)
        attacked = self.bars.alarms.news(scene)
        if not (attacked or events):
            return []
        herald = Herald(scene, scene.moment.tick, self._point_at)
        return [*map(herald.attack, attacked), *herald.lines(_news(events))]

    def recall(self, scene: Scene, log: Sequence[tuple[int, Sequence[Event]]]) -> list[LogLine]:
        """What a joiner has missed, by tick."""
        own = scene.moment.own
        arrival = Joined(own.seat, scene.moment.records[own.seat].team) if own else None
        since = max((tick for tick, events in log if arrival in events), default=0)
        return [
            line
            for tick, events in reversed(log)
            for line in Herald(scene, tick, self._point_at, since).lines(_news(events))
        ]

    def choose(self, index: int) -> None:
        if self.scene and not self._is_over:
            self._refresh()
            self.picker.press(index)

    def toggle_breeds(self) -> None:
        self._wants_picker = self.picker.isHidden()
        self._refresh()

    def show_scores(self, shown: bool) -> None:
        self.scoreboard.setVisible(shown)
        self._refresh()

    def refuse(self, sentence: str) -> None:
        if self.scene:
            self.bars.alarms.refuse(sentence, self.scene.moment.tick)
            self.bars.read(self.scene)
            self._sky.update()

    def open_help(self) -> None:
        if self.scene:
            self.how_to_play.present(self.scene.setting.terms)
            self._lay(self.how_to_play)

    def open_encyclopedia(self) -> None:
        if self.scene:
            self.encyclopedia.present(Articles(self.scene.setting, self.scene.team or 0).all())
            self._lay(self.encyclopedia)

    def show_outcome(self, outcome: Outcome) -> None:
        assert self.scene
        is_news, self._is_over, own = not self._is_over, True, self.scene.moment.own
        self.ending.present(outcome, self.scene, own.seat if own else None)
        self.panel.result.show()
        if self.coach:
            self.coach.dismiss()
        self._refresh()
        if is_news:
            self._open_ending()
            if own and own.seat in outcome.winners:
                self.sounded.emit(Sound.FANFARE)

    def teach(self) -> None:
        self.bars.reminds = False
        self.coach = SkyCoach(self._table, self.picker)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the game stands still, no tick comes to fit the picker to the sky."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._refresh()
        return False

    def _refresh(self, *, figures: bool = True) -> None:
        if (scene := self.scene) is None:
            return
        may_pick = scene.moment.own is not None and not self._is_over
        self.picker.setVisible(self._wants_picker and may_pick and self.scoreboard.isHidden())
        self.picker.show_scene(scene)
        if figures or not 0 < scene.moment.tick - self._figured_at < _FIGURE_TICKS:
            self._figured_at = scene.moment.tick
            self.panel.show_scene(scene)
            if not self.scoreboard.isHidden():
                self.scoreboard.show_scene(scene)
        if figures:
            self._map(scene)

    def _map(self, scene: Scene) -> None:
        self._mapped_at = scene.moment.tick
        self.panel.minimap.show_scene(scene, self._sky.visible_sky())

    def _paint(self, painter: QPainter, scene: Scene) -> None:
        if self._is_over:
            return
        easel = Easel(painter, self._sky.width(), self._sky.height())
        beacons = dict.fromkeys(self.bars.alarms.besieged(scene), palette.WARNING)
        if self.picker.roost.isVisible() and (roost := next_roost(scene)) is not None:
            beacons[roost] = palette.GOLD
        if 0 <= scene.moment.tick - self._pointed_at < _POINTING_TICKS:
            beacons[self._pointed] = palette.GOLD
        if self.coach and (goal := self.coach.goal) is not None:
            beacons[goal] = palette.MANA
        for site, colour in beacons.items():
            paint_beacon(easel, scene, self._sky.visible_sky(), site, colour)
        if scene.own and self.bars.tag:
            paint_tag(easel, self._sky.visible_sky(), scene.own.place, self.bars.tag)
        self.bars.paint(
            easel, scene, 0 if self.picker.isHidden() else self.picker.geometry().bottom() / easel.zoom
        )
        self._sky.covered, self._sky.notices = self.bars.covered, self.bars.notices

    def _point_at(self, site: int) -> None:
        assert self.scene
        self._pointed, self._pointed_at = site, self.scene.moment.tick
        self.place_wanted.emit(self.scene.sites[site])
        self._table.setFocus()

    def _order(self, choice: Choose) -> None:
        """Whoever is flying gets the sky back, unless a roost is still to be chosen."""
        if not (self._is_grounded or self.picker.roost.isVisible()):
            self._wants_picker = False
        self.commanded.emit(choice)

    def _lay(self, card: Overlay) -> None:
        self.show_scores(False)
        self.deck.lay(card)

    def _toggle_scores(self) -> None:
        self.show_scores(self.scoreboard.isHidden())

    def _open_ending(self) -> None:
        self._lay(self.ending)


def _news(events: Sequence[Event]) -> list[Event]:
    """The frame announces a latecomer itself."""
    return [event for event in events if not isinstance(event, Joined)]
