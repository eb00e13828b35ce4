"""What the side of the map shows while no unit is chosen: how to command, and what waits for the player."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.units.roster import Roster
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, Label, Role, Rule
from shared.games.newworld.units.edits import idle_units


class HelpCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("map_help")
        self.next_idle = Button(name="choose_idle", icon="next", size=fonts.LABEL)
        self._gestures = QWidget()
        grid = QGridLayout(self._gestures)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        for row, (gesture, meaning) in enumerate(
            (
                (self.tr("Click"), self.tr("A unit, then its goal")),
                (self.tr("Click again"), self.tr("The next in the stack")),
                (self.tr("Ctrl+click"), self.tr("Add to a group")),
                (self.tr("Shift+click"), self.tr("Add a waypoint")),
                (self.tr("Drag a unit"), self.tr("Load it, or land it")),
            )
        ):
            grid.addWidget(Label(gesture, size=fonts.LABEL, colour=palette.GOLD_LIGHT), row, 0)
            grid.addWidget(Label(meaning, Role.DIM, wrap=True), row, 1)
        self._stepping = (
            Label(self.tr("Ctrl+arrows"), size=fonts.LABEL, colour=palette.GOLD_LIGHT),
            Label(self.tr("Step now, for good"), Role.DIM, wrap=True),
        )
        for place, label in enumerate(self._stepping):
            grid.addWidget(label, row + 1, place)
        self._title = Label(role=Role.HEADING, centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 0, 2, 0)
        for widget in (self._title, Rule(), self.next_idle, self._gestures):
            column.addWidget(widget)
        column.addStretch()

    def show_roster(self, roster: Roster) -> None:
        playing = roster.may_command
        idle = len(idle_units(roster.begun, roster.plan))
        self._title.setText(self.tr("Your orders") if playing else self.tr("You are watching"))
        self.next_idle.setText(self.tr("Without orders: {n}").format(n=idle))
        self.next_idle.setVisible(playing and idle > 0)
        self._gestures.setVisible(playing)
        for label in self._stepping:
            label.setVisible(roster.view.terms.steps)
