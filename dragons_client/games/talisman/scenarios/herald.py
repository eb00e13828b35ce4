"""Joins the scenarios to a table or a replay: their plaque, their cards, and a flagship's alarm."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.scenarios.articles import ScenarioTopics
from dragons_client.games.talisman.scenarios.news import BRIEFING, RANKS, gains
from dragons_client.games.talisman.scenarios.plaque import Plaque
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.vocabulary import date
from dragons_client.games.turns.concern import Concern
from dragons_client.scenarios.briefing import Briefing
from dragons_client.scenarios.flagship.news import fell
from dragons_client.scenarios.flagship.ranks import RanksCard, Row
from dragons_client.theme.widgets import Banner
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.events import Event
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View
from shared.scenarios.flagship.events import SpoilsGained
from shared.scenarios.stack import flagship_sight, winter_sight


class Herald(QObject):
    card_wanted = Signal(object)
    dragons_chosen = Signal(list)
    map_wanted = Signal(object)
    plan_edited = Signal(Plan)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self._view: View | None = None
        self._wizards: Sequence[Wizard] = ()
        self._seat: int | None = None
        self._spoils: dict[int, SpoilsGained] = {}
        self._remedy: object = None
        self.plaque, self.alarm = Plaque(), Banner(name="flagship_alarm")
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

    def present(self, view: View, wizards: Sequence[Wizard], seat: int | None) -> None:
        """``seat`` is the reader's own, who may since be looking through a spectator's eyes."""
        self._view, self._wizards, self._seat = view, wizards, seat
        self.plaque.present(view)
        if not self.ranks.isHidden():
            self._fill_ranks(view)

    def warn(self, concern: Concern | None) -> None:
        self._remedy = concern.remedy if concern else None
        if concern and concern.grave:
            self.alarm.warn(concern.headline, concern.detail, concern.action if concern.remedy else "")
            set_tooltip(self.alarm.button, self.tr("Ctrl+Z takes it back."))
        else:
            self.alarm.hide()

    def hear(self, events: Sequence[Event]) -> None:
        self._spoils |= {event.seat: event for event in events if isinstance(event, SpoilsGained)}

    def follow(self, link: str) -> bool:
        """Opens the card that a line of the log leads to, if it is one of these."""
        if opening := {RANKS: self.open_ranks, BRIEFING: self.brief}.get(link):
            opening()
        return opening is not None

    def downfall(self) -> str:
        """How the reader's flagship fell. Empty if it has not, or only with their home."""
        sight, names = (
            flagship_sight(self._view) if self._view else None,
            [each.name for each in self._wizards],
        )
        own = [fall for fall in sight.falls if fall.seat == self._seat] if sight else []
        return fell(own[0], self._seat, names).text if own and own[0].fate != "home_lost" else ""

    def brief(self) -> None:
        if self._view and (flagship_sight(self._view) or winter_sight(self._view)):
            self.briefing.present(ScenarioTopics(self._view).briefs())
            self.card_wanted.emit(self.briefing)

    def open_ranks(self) -> None:
        if self._view and flagship_sight(self._view):
            self._fill_ranks(self._view)
            self.card_wanted.emit(self.ranks)

    def _toggle_ranks(self) -> None:
        if self.ranks.isHidden():
            self.open_ranks()
        else:
            self.ranks.dismiss()

    def _fill_ranks(self, view: View) -> None:
        if (sight := flagship_sight(view)) is None:
            return
        self.ranks.present(sight, self._wizards, self._seat, date, lambda each: self._whereabouts(view, each))
        rows = []
        for fall in reversed(sight.falls):
            if fall.share and fall.victor == self._seat:
                # The log of one who has come back may not reach so far.
                told, loser = self._spoils.get(fall.seat), self._wizards[fall.seat]
                what = gains(told) if told else self.tr("{share}% of the realm").format(share=fall.share)
                rows.append(Row(loser.arms, self.tr("From {wizard}").format(wizard=loser.name), what))
        self.ranks.spoils.show_rows(rows)

    def _whereabouts(self, view: View, flagship: int) -> str:
        known = view.known_dragon(flagship)
        if (dragon := view.dragon(flagship) or known) is None:
            return self.tr("not in sight")
        if known and known.seen < view.month:
            return self.tr("seen in {date}").format(date=date(known.seen, short=True))
        city = view.city_at(dragon.area)
        return self.tr("at {city}").format(city=city.name) if city else self.tr("in open country")

    def _show_own(self) -> None:
        if self._view and (sight := flagship_sight(self._view)) and sight.own is not None:
            self._show(sight.own)

    def _show(self, flagship: int) -> None:
        if self._view and self._view.dragon(flagship):
            self.dragons_chosen.emit([flagship])
        elif self._view and (known := self._view.known_dragon(flagship)):
            self.map_wanted.emit(known.area)
