"""What the table of colonies shows before there is one: how to found it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from dragons_client.games.newworld.colonies.street import Street
from dragons_client.theme.widgets import Button, Label, Panel, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.view import View

_STREET: tuple[BuildingKind, ...] = ("mill", "housing", "centre", "church", "tavern")


class Wilderness(Panel):
    unit_wanted = Signal(int)
    map_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__(ornate=True)
        self._settler: int | None = None
        self._title = Label("", Role.HEADING, centred=True)
        self._advice = Label("", wrap=True, centred=True)
        self._button = Button(name="colonies_settler", primary=True)
        set_tooltip(self._button, self.tr("Go to the map"))
        self._button.clicked.connect(self._go)
        self.setFocusProxy(self._button)
        street = Street()
        street.show_buildings([(kind, 2) for kind in _STREET])
        street.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        street.setFixedHeight(170)
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addStretch()
        for widget in (street, self._title, self._advice):
            column.addWidget(widget)
        column.addWidget(self._button, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()

    def show_view(self, view: View) -> None:
        self._settler = next((unit.id for unit in view.units if unit.kind == "settler"), None)
        self._title.setText(
            self.tr("A spectator has no colonies") if view.seat is None else self.tr("You have no colony")
        )
        if self._settler is None:
            self._advice.setText(
                ""
                if view.seat is None
                else self.tr("You have no settler either, but soldiers can take a rival's colony.")
            )
            self._button.setText(self.tr("To the map"))
            return
        self._advice.setText(
            self.tr(
                "Choose your settler, give it the mission to found a colony, and click on flat land.\n"
                "Grass by a river feeds it best. Forest gives wood, and mountains give metals and gold."
            )
        )
        self._button.setText(self.tr("Choose the settler"))

    def _go(self) -> None:
        if self._settler is None:
            self.map_wanted.emit(None)
        else:
            self.unit_wanted.emit(self._settler)
