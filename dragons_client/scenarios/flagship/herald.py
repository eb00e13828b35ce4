"""Joins the scenarios to a table or a replay: their plaque, their cards, and a flagship's alarm."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Article
from dragons_client.games.interface import Seat
from dragons_client.games.turns.concern import Concern
from dragons_client.games.turns.entry import Entry
from dragons_client.scenarios.briefing import Briefing
from dragons_client.scenarios.flagship.news import BRIEFING, RANKS, fall_told, own_named
from dragons_client.scenarios.flagship.plaque import FlagshipPlaque
from dragons_client.scenarios.flagship.ranks import RanksCard, Row
from dragons_client.theme.widgets import Banner
from dragons_client.theme.wording import set_tooltip
from shared.grid.geometry import Area
from shared.scenarios.flagship.events import SpoilsGained
from shared.scenarios.flagship.sight import FlagshipSight
from shared.scenarios.stack import Sighted

View = TypeVar("View", bound=Sighted)


class FlagshipHerald(QObject, Generic[View]):
    """A game gives the last five methods, which put its own words and pieces to it."""

    card_wanted = Signal(object)
    map_wanted = Signal(object)
    piece_wanted = Signal(int)
    """The reader's own flagship."""
    plan_edited = Signal(object)

    view: View

    def __init__(self, stage: QWidget, plaque: FlagshipPlaque) -> None:
        super().__init__(stage)
        self._sight: FlagshipSight | None = None
        self._players: Sequence[Seat] = ()
        self._seat: int | None = None
        self._spoils: dict[int, SpoilsGained] = {}
        self._remedy: object = None
        self.plaque, self.alarm = plaque, Banner(name="flagship_alarm")
        self.alarm.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.alarm.setMinimumWidth(640)
        self.ranks, self.briefing = RanksCard(stage), Briefing(stage)
        self.cards = self.ranks, self.briefing
        self.plaque.flagship_wanted.connect(self._show_own)
        self.plaque.ranks_wanted.connect(self.open_ranks)
        self.plaque.briefing_wanted.connect(self.brief)
        self.ranks.flagship_wanted.connect(self._show)
        self.alarm.acted.connect(lambda: self.plan_edited.emit(self._remedy))
        QShortcut(QKeySequence("Ctrl+K"), stage).activated.connect(self._toggle_ranks)
        QShortcut(QKeySequence("Ctrl+G"), stage).activated.connect(self._show_own)

    @property
    def links(self) -> dict[str, Callable[[], None]]:
        """What opens each card that a line of the log may lead to."""
        return {RANKS: self.open_ranks, BRIEFING: self.brief}

    def lie_on(self, over_land: QVBoxLayout, row: int) -> None:
        for widget in (self.alarm, self.plaque):
            over_land.insertWidget(row, widget, 0, Qt.AlignmentFlag.AlignHCenter)

    def present(self, view: View, players: Sequence[Seat], seat: int | None) -> None:
        """``seat`` is the reader's own, who may since be looking through a spectator's eyes."""
        self._sight = sight = view.scenarios.flagship
        self.view, self._players, self._seat = view, players, seat
        self.plaque.show_sight(sight)
        if sight and not self.ranks.isHidden():
            self._fill_ranks(sight)

    def warn(self, concern: Concern | None) -> None:
        self._remedy = concern.remedy if concern else None
        if concern and concern.grave:
            self.alarm.warn(concern.headline, concern.detail, concern.action if concern.remedy else "")
            set_tooltip(self.alarm.button, QCoreApplication.translate("Herald", "Ctrl+Z takes it back."))
        else:
            self.alarm.hide()

    def hear(self, events: Iterable[object]) -> None:
        self._spoils |= {event.seat: event for event in events if isinstance(event, SpoilsGained)}

    def introduction(self) -> list[Entry]:
        """For one who sits down after the first turn, and so may never have been told."""
        sight = self._sight
        return [own_named(each.name) for each in sight.named if each.id == sight.own] if sight else []

    def downfall(self) -> str:
        """How the reader's flagship fell. Empty if it has not, or only with their home."""
        own = [fall for fall in self._sight.falls if fall.seat == self._seat] if self._sight else []
        if not own or own[0].fate == "home_lost":
            return ""
        return fall_told(own[0], self._seat, lambda seat: self._players[seat].name).text

    def brief(self) -> None:
        if briefs := self._briefs():
            self.briefing.present(briefs)
            self.card_wanted.emit(self.briefing)

    def open_ranks(self) -> None:
        if self._sight:
            self._fill_ranks(self._sight)
            self.card_wanted.emit(self.ranks)

    def _toggle_ranks(self) -> None:
        if self.ranks.isHidden():
            self.open_ranks()
        else:
            self.ranks.dismiss()

    def _fill_ranks(self, sight: FlagshipSight) -> None:
        self.ranks.present(sight, self._players, self._seat, self._date, self._whereabouts)
        rows = []
        for fall in reversed(sight.falls):
            if fall.share and fall.victor == self._seat:
                # The log of one who has come back may not reach so far.
                told, loser = self._spoils.get(fall.seat), self._players[fall.seat]
                what = (
                    self._gains(told)
                    if told
                    else QCoreApplication.translate("Herald", "{share}% of the realm").format(
                        share=fall.share
                    )
                )
                rows.append(
                    Row(
                        loser.arms,
                        QCoreApplication.translate("Herald", "From {wizard}").format(wizard=loser.name),
                        what,
                    )
                )
        self.ranks.spoils.show_rows(rows)

    def _show_own(self) -> None:
        if self._sight and self._sight.own is not None:
            self._show(self._sight.own)

    def _show(self, flagship: int) -> None:
        if self._sight and flagship == self._sight.own:
            self.piece_wanted.emit(flagship)
        elif area := self.place(flagship):
            self.map_wanted.emit(area)

    def place(self, flagship: int) -> Area | None:
        """Where it is, or was last seen."""
        raise NotImplementedError

    def _briefs(self) -> list[Article]:
        raise NotImplementedError

    def _date(self, turn: int) -> str:
        raise NotImplementedError

    def _gains(self, spoils: SpoilsGained) -> str:
        raise NotImplementedError

    def _whereabouts(self, flagship: int) -> str:
        raise NotImplementedError
