"""The chosen dragon's card. For a group it shows the first, and its controls order them all."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.map.board import Board
from dragons_client.games.talisman.portrait import Portrait
from dragons_client.games.talisman.quest.odds_plate import OddsPlate
from dragons_client.games.talisman.quest.temper import temper_in_brief
from dragons_client.games.talisman.scenarios.marks import is_flagship
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import (
    Bar,
    Button,
    ElidingLabel,
    Icon,
    IconButton,
    Label,
    Parchment,
    Role,
    Rule,
    Slider,
)
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.formulas.dragons import stage, traits

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_FULL_STRENGTH = 80


class DragonCard(QWidget):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("dragon_card")
        self.portrait = Portrait()
        self.portrait.setMaximumHeight(250)
        self.name = ElidingLabel("", Role.HEADING)
        self.kind = Label("", Role.NOTE)
        self.stealth = Slider(name="map_stealth", label=self.tr("Stealth"))
        self.courage = Slider(name="map_courage", label=self.tr("Courage"))
        set_tooltip(self.stealth, self.tr("A stealthy dragon is harder to spot, but slower."))
        set_tooltip(self.courage, self.tr("At 0 it flees at its first wound. At 100 it fights to the death."))
        self.task = ElidingLabel("", Role.SUBHEADING, colour=palette.INK)
        self.progress = ElidingLabel("", Role.DIM, colour=palette.INK_DIM)
        self.change = Button(self.tr("Change mission"), name="change_mission", size=fonts.LABEL)
        set_tooltip(self.change, self.tr("Choose its mission, see its waypoints, or rename it."))
        self.fly_home = Button(self.tr("Fly home"), name="fly_home", size=fonts.LABEL)
        set_tooltip(self.fly_home, self.tr("Fly home and stay there."))
        self.odds = OddsPlate("map_odds")
        self._temper = ElidingLabel("", Role.DIM, size=14, centred=True)
        self._temper.setObjectName("map_temper")
        set_tooltip(
            self._temper,
            self.tr(
                "Areas a month and the chance of being spotted, on plains; the health at which it flees."
            ),
        )
        self._mission_icon = Icon("shield", 32)
        self._bars = [Bar(colour) for colour in (palette.HEALTH, palette.WEARINESS, palette.GOLD)]
        self._figures = [Label("", Role.STRONG) for _ in range(5)]
        self._hint = Label(
            self.tr(
                "Click the map to plan a quest, or right-click to go at once. "
                "Shift+right-click adds a waypoint. Ctrl-click makes a group."
            ),
            Role.NOTE,
            wrap=True,
            centred=True,
        )

        close = IconButton("cross", self.tr("Clear the choice (Esc)"), name="clear_choice", side=26)
        close.clicked.connect(self.dismissed)
        corner = QVBoxLayout(self.portrait)
        corner.setContentsMargins(4, 4, 4, 4)
        corner.addWidget(close, 0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        corner.addStretch()
        corner.addWidget(self.odds)
        corner.setSpacing(0)
        title, buttons = QHBoxLayout(), QHBoxLayout()
        title.addWidget(self.name, 1)
        title.addWidget(self.kind)
        buttons.addWidget(self.change, 3)
        buttons.addWidget(self.fly_home, 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.portrait, 100)
        column.addLayout(title)
        column.addLayout(self._meters())
        column.addWidget(self._temper)
        column.addWidget(self._mission())
        column.addLayout(buttons)
        column.addStretch(1)
        column.addWidget(self._hint)

    def show_board(self, board: Board) -> None:
        dragon, rules = board.chosen[0], board.view.rules
        orders, able = board.plan.dragons[dragon.id], traits(rules, dragon)
        self.portrait.show_dragon(
            dragon.breed,
            stage(rules, dragon),
            board.wizards[dragon.seat].arms,
            is_flagship(board.view, dragon.id),
        )
        self.name.setText(orders.rename or dragon.name)
        if others := len(board.chosen) - 1:
            self.kind.setText(plural(others, self.tr("and one more"), self.tr("and {n} more")))
        else:
            kind = self.tr("{stage}, {breed}")
            self.kind.setText(kind.format(stage=word(stage(rules, dragon)), breed=word(dragon.breed)))
        values = (dragon.health, dragon.weariness, able.strength, orders.stealth, orders.courage)
        for bar, value, full in zip(
            self._bars, values, (able.full_health, 100, _FULL_STRENGTH), strict=False
        ):
            bar.set_value(value, full)
        for figure, value in zip(self._figures, values, strict=True):
            figure.setText(number(value))
        self.stealth.show_value(orders.stealth)
        self.courage.show_value(orders.courage)
        self._temper.setText(temper_in_brief(rules, dragon, orders))
        summary = board.journeys.summary(dragon, orders)
        self._mission_icon.set_icon(summary.icon, (summary.tint or palette.BANNER).darker(150))
        self.task.setText(summary.task)
        self.progress.setText(summary.progress)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hint.setVisible(self.height() > 470)

    def _meters(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(6)
        grid.setColumnStretch(2, 1)
        grid.setColumnMinimumWidth(3, 28)
        rows = (
            (0, "heart", palette.HEALTH, self.tr("Health"), self._bars[0]),
            (1, "moon", palette.WEARINESS, self.tr("Weariness"), self._bars[1]),
            (2, "sword", None, self.tr("Strength"), self._bars[2]),
            (4, "shadow", None, self.tr("Stealth"), self.stealth),
            (5, "flame", None, self.tr("Courage"), self.courage),
        )
        for (row, icon, tint, title, meter), figure in zip(rows, self._figures, strict=True):
            meter.setAccessibleName(title)
            figure.setAlignment(_RIGHT)
            for place, widget in enumerate((Icon(icon, 16, tint=tint), Label(title), meter, figure)):
                grid.addWidget(widget, row, place)
        grid.addWidget(Rule(), 3, 0, 1, 4)
        return grid

    def _mission(self) -> Parchment:
        card = Parchment()
        grid = QGridLayout(card)
        grid.setContentsMargins(10, 4, 8, 4)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(10)
        grid.addWidget(self._mission_icon, 0, 0, 2, 1)
        grid.addWidget(self.task, 0, 1)
        grid.addWidget(self.progress, 1, 1)
        grid.setColumnStretch(1, 1)
        return card
