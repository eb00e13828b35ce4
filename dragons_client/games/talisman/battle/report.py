"""The report of one battle: a picture of each round, beside a chronicle of every blow."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from dragons_client.games.talisman.battle.chronicle import Chronicle
from dragons_client.games.talisman.battle.field import BattleField
from dragons_client.games.talisman.log.battles import verdict
from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.scenarios.marks import was_flagship
from dragons_client.games.talisman.vocabulary import date
from dragons_client.games.turns.entry import Weight
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, IconButton, Label, PictureBorder, Role
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.events import Battle

_VERDICTS = {Weight.GAIN: palette.GOOD, Weight.DANGER: palette.WARNING}


class BattleReport(Overlay):
    map_wanted = Signal(object)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "battle_report", 1400, 760)
        self.title = ElidingLabel("", Role.TITLE, size=28)
        self.date = Label("", Role.NOTE, size=17, centred=True)
        self.verdict = ElidingLabel("", Role.SUBHEADING)
        self.field = BattleField()
        self.chronicle = Chronicle()
        self.chronicle.currentRowChanged.connect(self._follow_chronicle)
        self.round = Label("", Role.SUBHEADING, centred=True)
        self.round.setMinimumWidth(140)
        self._back = IconButton("back", self.tr("The round before"), name="round_before")
        self._back.clicked.connect(lambda: self._turn_to(self._index - 1))
        self._next = IconButton("next", self.tr("The next round"), name="round_after")
        self._next.clicked.connect(lambda: self._turn_to(self._index + 1))
        place = Button(self.tr("Show on the map"), name="report_place", icon="map")
        set_tooltip(place, self.tr("Move the map to the battlefield"))
        place.clicked.connect(lambda: self.map_wanted.emit(self._battle.area))
        close = Button(self.tr("Close"), name="report_close", primary=True)
        set_tooltip(close, self.tr("Close this card (Esc)"))
        close.clicked.connect(self.dismiss)
        self.setFocusProxy(self.chronicle)
        rounds, ways = QHBoxLayout(), QHBoxLayout()
        rounds.addWidget(self.verdict, 1)
        for widget in (self._back, self.round, self._next):
            rounds.addWidget(widget)
        ways.addWidget(place)
        ways.addWidget(close)
        grid = QGridLayout(self.panel)
        grid.setContentsMargins(22, 10, 22, 16)
        grid.setHorizontalSpacing(14)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.date, 0, 1)
        grid.addWidget(PictureBorder(self.field), 1, 0)
        grid.addWidget(self.chronicle, 1, 1)
        grid.addLayout(rounds, 2, 0)
        grid.addLayout(ways, 2, 1)
        grid.setColumnStretch(0, 5)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(1, 1)

    def present(self, battle: Battle, month: int, reader: Reader) -> None:
        self._flagships = {
            n for n, each in enumerate(battle.fighters) if was_flagship(reader.view, each.id, month)
        }
        fighters = [
            replace(each, name=self.tr("Flagship {name}").format(name=each.name))
            if n in self._flagships
            else each
            for n, each in enumerate(battle.fighters)
        ]
        self._battle, self._reader = battle, reader
        title = self.tr("The assault on {city}") if battle.city else self.tr("A battle of dragons")
        self.title.setText(title.format(city=battle.city))
        self.setAccessibleName(self.title.text())
        self.date.setText(date(month))
        told = verdict(battle, reader)
        self.verdict.setText(told.text)
        self.verdict.set_colour(_VERDICTS.get(told.weight))
        self.chronicle.present(replace(battle, fighters=tuple(fighters)), reader)
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self.chronicle.turn_to(index)
        self._show_round(index)

    def _follow_chronicle(self, row: int) -> None:
        if 0 <= row < len(self.chronicle.lines):
            self._show_round(self.chronicle.lines[row].round)

    def _show_round(self, index: int) -> None:
        self._index, rounds = index, len(self._battle.rounds)
        self.field.present(self._battle, index, self._reader, self._flagships)
        words = self.tr("Round {round} of {rounds}") if rounds else self.tr("No blow fell")
        self.round.setText(words.format(round=index + 1, rounds=rounds))
        self._back.setEnabled(index > 0)
        self._next.setEnabled(index < rounds - 1)
