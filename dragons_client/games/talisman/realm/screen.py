"""The Realm screen: how the player stands, on one spread."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.realm.cities import CityRoll
from dragons_client.games.talisman.realm.estate import EstatePage
from dragons_client.games.talisman.realm.ledger import LedgerTable
from dragons_client.games.talisman.realm.rivals import RivalRoll
from dragons_client.games.talisman.screen import Screen
from dragons_client.games.talisman.sockets import Socket, countdown, part_name, whereabouts
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role, Rule
from dragons_client.theme.widgets.book import RED_INK, Book
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.rules import PARTS
from shared.scenarios.stack import flagship_sight


class RealmScreen(Screen):
    help_wanted = Signal()
    ranks_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("realm")
        self.estate = EstatePage()
        self.ledger = LedgerTable()
        self.cities = CityRoll()
        self.cities.chosen.connect(self._open_city)
        self.rivals = RivalRoll()
        self.sockets = [Socket(part, 44, f"realm_part_{part}") for part in range(PARTS)]
        self.whereabouts = [ElidingLabel("", Role.NOTE, size=14) for _ in range(PARTS)]
        self.countdown = Label("", Role.WARNING, size=14, wrap=True, centred=True)
        side = QVBoxLayout()
        side.setSpacing(8)
        side.addWidget(self._talisman_panel())
        side.addWidget(self._rivals_panel(), 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(Book(self.estate, self._accounts_page()), 78)
        row.addLayout(side, 22)

    def refresh(self) -> None:
        view, wizards = self.view, self.wizards
        self.estate.present(view, self.plan, wizards[view.seat])
        self.ledger.present(view, self.plan)
        self.cities.present(view, self.plan)
        self.rivals.present(view, wizards)
        self._ranks.setVisible(flagship_sight(view) is not None)
        for part, socket in enumerate(self.sockets):
            socket.present(view, wizards)
            self.whereabouts[part].setText(whereabouts(view, wizards, part))
        self.countdown.setText(countdown(view, wizards))
        self.countdown.setVisible(bool(self.countdown.text()))

    def _accounts_page(self) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(Label(self.tr("The Ledger"), Role.HEADING, colour=RED_INK, size=25, centred=True))
        column.addWidget(self.ledger)
        column.addSpacing(6)
        column.addWidget(Label(self.tr("Your Cities"), Role.HEADING, colour=RED_INK, centred=True))
        column.addWidget(Rule())
        column.addWidget(self.cities, 1)
        return page

    def _talisman_panel(self) -> Panel:
        panel = TitledPanel(self.tr("The Talisman"))
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for part in range(PARTS):
            grid.addWidget(self.sockets[part], 2 * part, 0, 2, 1)
            grid.addWidget(Label(part_name(part), Role.STRONG, colour=palette.TALISMAN), 2 * part, 1)
            grid.addWidget(self.whereabouts[part], 2 * part + 1, 1)
        panel.column.addLayout(grid)
        panel.column.addWidget(self.countdown)
        return panel

    def _rivals_panel(self) -> Panel:
        how_to_play = Button(self.tr("How to play"), name="realm_how_to_play", icon="scroll")
        set_tooltip(how_to_play, self.tr("The game in brief"))
        how_to_play.clicked.connect(self.help_wanted)
        self._ranks = Button(self.tr("Ranks"), name="realm_ranks", icon="podium")
        set_tooltip(self._ranks, self.tr("Ranks, flagships and falls (Ctrl+K)"))
        self._ranks.clicked.connect(self.ranks_wanted)
        return TitledPanel(self.tr("Rivals"), self.rivals, self._ranks, how_to_play)

    def _open_city(self, row: int) -> None:
        self.area_wanted.emit(self.cities.cities[row].area)
