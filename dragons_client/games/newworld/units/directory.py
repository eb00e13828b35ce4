"""The Units screen: the whole directory, beside the panel of those chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dragons_client.games.newworld.units.card import Command
from dragons_client.games.newworld.units.commanding import CommandingScreen
from dragons_client.theme.widgets import Button, Label, Panel, Role


class DirectoryScreen(CommandingScreen):
    aim_wanted = Signal(list, str)
    """These units have a command that needs a square of the map."""

    def __init__(self) -> None:
        super().__init__(full_tree=True)
        self.setObjectName("units_screen")
        self._count = Label(role=Role.DIM)
        self._hint = Label(self.tr("Choose a unit to give it a mission."), Role.NOTE, wrap=True, centred=True)
        self._show = Button(self.tr("Show on the map"), name="show_unit", icon="map")
        self._show.clicked.connect(lambda: self.unit_wanted.emit(self.chosen[0]))
        self.tree.opened.connect(self.unit_wanted)
        self._lay_out()
        self.setFocusProxy(self.tree)

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setSpacing(14)
        heading.addWidget(Label(self.tr("Units"), Role.HEADING))
        heading.addWidget(self._count, 1)
        heading.addWidget(self.halt)
        heading.addWidget(self.by_hand)
        help_text = self.tr(
            "Drag a unit onto a leader or a ship to load it, or below the list to set it down. "
            "By keyboard: Ctrl+X, then Ctrl+V on the holder; L sets it down."
        )
        listing, side = Panel(ornate=True), Panel(ornate=True)
        column = QVBoxLayout(listing)
        column.setContentsMargins(18, 12, 18, 12)
        column.addLayout(heading)
        column.addWidget(self.tree, 1)
        column.addWidget(Label(help_text, Role.NOTE, wrap=True))
        side.setFixedWidth(320)
        cards = QVBoxLayout(side)
        cards.setContentsMargins(14, 14, 14, 14)
        cards.addWidget(self.card, 1)
        cards.addWidget(self._hint, 1)
        cards.addWidget(self._show)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        row.addWidget(listing, 1)
        row.addWidget(side)

    def refresh(self) -> None:
        self.chosen = self.chosen or [unit.id for unit in self.view.units[:1]]
        super().refresh()

    def show_choice(self) -> None:
        super().show_choice()
        words = self.tr("{n} of at most {most}")
        self._count.setText(words.format(n=len(self.view.units), most=self.view.rules.most_units))
        self._count.setVisible(self.view.seat is not None)
        self._hint.setHidden(bool(self.chosen))
        self._show.setEnabled(bool(self.chosen))

    def aim(self, command: Command) -> None:
        self.aim_wanted.emit(list(self.chosen), command)
