"""The panel of the chosen units: who they are, how far they can go, and all that they can be told."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.games.newworld.tick_box import TickBox
from dragons_client.games.newworld.units import commands
from dragons_client.games.newworld.units.movement_bar import MovementBar
from dragons_client.games.newworld.units.portrait import Portrait
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.newworld.vocabulary import mission_icon
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, IconButton, Parchment, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.units.unit import Mission, Unit

Command = Mission | Literal["step", "board", "land", "gather"]

KEYS: dict[int, Command] = {
    Qt.Key.Key_G: "go",
    Qt.Key.Key_X: "explore",
    Qt.Key.Key_F: "found",
    Qt.Key.Key_T: "take",
    Qt.Key.Key_D: "destroy",
    Qt.Key.Key_W: "wait",
    Qt.Key.Key_S: "step",
    Qt.Key.Key_B: "board",
    Qt.Key.Key_L: "land",
    Qt.Key.Key_A: "gather",
}
_MISSIONS: tuple[Mission, ...] = ("go", "explore", "found", "take", "destroy", "wait")
_TALL = 470
_SMALL, _LARGE = 66, 260


class UnitCard(QWidget):
    commanded = Signal(str)
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("unit_card")
        self._portrait = Portrait()
        self._portrait.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.title = ElidingLabel(role=Role.HEADING)
        self.facts = ElidingLabel(role=Role.DIM)
        self.bar = MovementBar()
        self._mission = Icon("hourglass", 24, tint=palette.INK)
        self.task = ElidingLabel(role=Role.STRONG, colour=palette.INK)
        self.progress = ElidingLabel(size=fonts.SMALL, colour=palette.INK_DIM)
        self.buttons = self._make_buttons()
        self.carry_on = TickBox(
            "carry_on",
            self.tr("Carry on by itself"),
            self.tr("Otherwise it gives up its mission after this turn, and waits."),
        )
        self._lay_out()

    def _make_buttons(self) -> dict[Command, Button]:
        words: dict[Command, tuple[str, str]] = {
            "go": (self.tr("Go"), self.tr("Follow a path over any number of turns (G)")),
            "explore": (self.tr("Explore"), self.tr("Seek out unexplored land by itself (X)")),
            "found": (self.tr("Found"), self.tr("Choose a site for a colony (F)")),
            "take": (self.tr("Take"), self.tr("Capture a colony or a village (T)")),
            "destroy": (self.tr("Destroy"), self.tr("Attack a unit, or burn a colony or a village (D)")),
            "wait": (self.tr("Wait"), self.tr("Stay here, and no longer count as idle (W)")),
            "board": (self.tr("Join"), self.tr("Board a ship or join a leader, a square away at most (B)")),
            "land": (self.tr("Land"), self.tr("Go ashore, leave the leader, or set down all it holds (L)")),
            "gather": (self.tr("Gather"), self.tr("Take in all who wait within a square (A)")),
            "step": (
                self.tr("Step now, for good"),
                self.tr(
                    "Move at once and see the land there (S). It cannot be undone. "
                    "Ctrl+arrows and the number pad step one square."
                ),
            ),
        }
        buttons = {}
        for command, (text, tip) in words.items():
            name = f"mission_{command}" if command in _MISSIONS else f"unit_{command}"
            button = buttons[command] = Button(text, name=name, size=fonts.LABEL)
            button.setStyleSheet(
                "QPushButton { padding: 4px 2px; }"
                "QPushButton:checked { background: #6E2013; border-color: #F8E3A0; }"
            )
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            set_tooltip(button, tip)
            button.clicked.connect(lambda _=False, wanted=command: self.commanded.emit(wanted))
        for mission in _MISSIONS:
            buttons[mission].set_icon(mission_icon(mission))
        buttons["step"].setObjectName("step_now")
        buttons["step"].set_icon("eye")
        return buttons

    def _lay_out(self) -> None:
        close = IconButton("cross", self.tr("Choose nobody (Esc)"), name="unit_dismiss", side=24)
        close.clicked.connect(self.dismissed)
        heading = QHBoxLayout()
        heading.addWidget(self.title, 1)
        heading.addWidget(close)
        who = QVBoxLayout()
        who.setSpacing(0)
        who.addLayout(heading)
        who.addWidget(self.facts)
        for label in (self.title, self.facts):
            label.setSizePolicy(label.sizePolicy().horizontalPolicy(), QSizePolicy.Policy.Fixed)
        self._top = QHBoxLayout()
        self._top.setSpacing(8)
        self._top.addWidget(self._portrait)
        self._top.addLayout(who, 1)
        paper = Parchment()
        lines = QGridLayout(paper)
        lines.setContentsMargins(8, 3, 6, 4)
        lines.setVerticalSpacing(0)
        lines.addWidget(self._mission, 0, 0, 2, 1)
        lines.addWidget(self.task, 0, 1)
        lines.addWidget(self.progress, 1, 1)
        grid = QGridLayout()
        grid.setSpacing(3)
        for across, share in enumerate((9, 11, 10)):  # The longest words are in the middle.
            grid.setColumnStretch(across, share)
        for place, (command, button) in enumerate(self.buttons.items()):
            grid.addWidget(button, *divmod(place, 3), 1, 3 if command == "step" else 1)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addLayout(self._top)
        column.addWidget(self.bar)
        column.addWidget(paper)
        column.addLayout(grid)
        column.addWidget(self.carry_on)
        column.addStretch(1)
        self._portrait.setFixedSize(_SMALL, _SMALL)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where there is height to spare, the portrait takes the whole width."""
        tall = self.height() >= _TALL
        direction = QHBoxLayout.Direction
        self._top.setDirection(direction.TopToBottom if tall else direction.LeftToRight)
        self._portrait.setMaximumSize(self.width() if tall else _SMALL, _LARGE if tall else _SMALL)
        self._column.setStretch(0, 20 if tall else 0)
        self._top.setStretch(0, int(tall))
        self._top.setStretch(1, int(not tall))

    def show_units(self, roster: Roster, units: Sequence[Unit], armed: Command | None = None) -> None:
        """The first of a group speaks for it. ``armed`` waits for a square."""
        first = units[0]
        self._portrait.show_unit(first, roster.seats[first.seat].arms)
        self.title.setText(roster.group_title(units))
        facts = [self.tr("Level {n}").format(n=first.level)]
        if roster.view.seat is None:
            facts.insert(0, roster.seats[first.seat].name)
        if load := roster.load(first):
            facts.append(self.tr("Holds {load}").format(load=load))
        if first.holder is not None:
            facts.append(self.tr("Held by {holder}").format(holder=roster.title(roster.units[first.holder])))
        shown = facts if len(units) == 1 else [roster.title(unit) for unit in units]
        self.facts.setText(" · ".join(shown))
        self.bar.show_movement(roster.movement(first))
        self._mission.set_icon(mission_icon(first.orders.mission), palette.INK)
        self.task.setText(roster.task(first))
        self.progress.setText(roster.progress(first))
        self.carry_on.setChecked(all(unit.orders.carry_on for unit in units))
        self.carry_on.setEnabled(roster.may_command)
        usable: dict[Command, object] = {each: commands.able(roster, units, each) for each in _MISSIONS}
        usable["board"] = commands.holders_for(roster, units)
        usable["land"] = commands.passengers(roster, units)
        usable["gather"] = len(units) == 1 and load
        usable["step"] = len(units) == 1
        for command, button in self.buttons.items():
            button.setEnabled(bool(usable[command]) and roster.may_command)
            button.setChecked(command == armed)
        self.buttons["step"].setVisible(roster.view.terms.steps)
        afloat = first.kind == "ship" or roster.is_at_sea(first)
        ashore = self.tr("Leave") if first.holder is not None else self.tr("Release")
        self.buttons["land"].setText(self.tr("Land") if afloat else ashore)
