"""The common jobs, for which each marked colony picks its own square."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QHBoxLayout

from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool, job_with
from dragons_client.games.newworld.colonies.toolbox import Toolbox
from dragons_client.games.newworld.colonies.words import no_site
from dragons_client.games.newworld.vocabulary import building_name, stores_text, unit_name
from dragons_client.theme import fonts
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Button, IconButton, Label, Role
from dragons_client.theme.widgets.titled_panel import TitledPanel
from dragons_client.theme.wording import plural, set_tooltip
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.choices import best_recruit, best_upgrade
from shared.games.newworld.colonies.colony import Job, Upgrade
from shared.games.newworld.units.unit import KINDS

Errand = Callable[[ColonyBooks], Job | str]
"""The job for a colony, or why it has none."""


def placing(tool: Tool) -> Errand:
    return lambda books: job_with(tool, site) if (site := books.best_site(tool)) else no_site(books, tool)


def _recruiting(unit: Kind) -> Errand:
    def errand(books: ColonyBooks) -> Job | str:
        needs = QCoreApplication.translate("Colony", "That unit needs a building: {building}.")
        return best_recruit(books.country, books.planned, unit) or needs.format(
            building=building_name(books.rules.recruits[unit].at)
        )

    return errand


def _raising_lowest(books: ColonyBooks) -> Job | str:
    none = QCoreApplication.translate("Colony", "No building is below the centre's level.")
    return best_upgrade(books.country, books.planned) or none


def _raising_centre(books: ColonyBooks) -> Job:
    return Upgrade(books.colony.area)


class ErrandsPanel(TitledPanel):
    wanted = Signal(object)
    opened = Signal()
    cleared = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.setMinimumWidth(336)
        self.setMaximumWidth(440)
        self._toolbox = Toolbox(
            "colonies_build",
            self._button("open", self.tr("Open"), self.tr("Open the colony (Enter)"), self.opened.emit),
        )
        self._toolbox.picked.connect(lambda tool: self.wanted.emit(placing(tool)))
        raising, recruiting = QHBoxLayout(), QHBoxLayout()
        for name, title, tip, errand in (
            (
                "raise_centre",
                self.tr("Raise centre"),
                self.tr("Raise the centre by one level"),
                _raising_centre,
            ),
            (
                "raise_lowest",
                self.tr("Raise lowest"),
                self.tr("Raise the lowest building; of equals, the one that makes most"),
                _raising_lowest,
            ),
        ):
            raising.addWidget(self._button(name, title, tip, partial(self.wanted.emit, errand)))
        self._recruits: dict[Kind, IconButton] = {}
        for unit in KINDS:
            label = self.tr("Recruit: {unit}").format(unit=unit_name(unit))
            button = IconButton(unit, label, name=f"colonies_recruit_{unit}", side=38)
            button.clicked.connect(lambda _=False, unit=unit: self.wanted.emit(_recruiting(unit)))
            self._recruits[unit] = button
            recruiting.addWidget(button)
        self.column.setSpacing(3)
        self.column.addWidget(Label(self.tr("Build on the best site"), Role.SMALL_CAPS))
        self.column.addWidget(self._toolbox, 12)
        self.column.addLayout(raising)
        self.column.addWidget(Label(self.tr("Recruit"), Role.SMALL_CAPS))
        self.column.addLayout(recruiting)
        self.column.addStretch(1)
        self.column.addWidget(
            self._button(
                "clear",
                self.tr("Empty the queue"),
                self.tr("Remove every job of the marked colonies"),
                self.cleared.emit,
            )
        )

    def show_marked(self, colonies: Sequence[ColonyBooks], arms: Arms | None) -> None:
        self.setEnabled(bool(colonies))
        if not (colonies and arms):
            self.title.setText(self.tr("Mark a colony"))
            return
        self.title.setText(
            plural(len(colonies), "{colony}", self.tr("{n} colonies"), colony=colonies[0].name)
        )
        self._toolbox.show_offers(colonies, arms)
        told = self.tr("{unit}: {price} and {n} people at level 1. It needs a building: {building}.")
        for unit, button in self._recruits.items():
            rules = colonies[0].rules.recruits[unit]
            set_tooltip(
                button,
                told.format(
                    unit=unit_name(unit),
                    price=stores_text(rules.cost),
                    n=rules.people,
                    building=building_name(rules.at),
                ),
            )

    def _button(self, name: str, title: str, tip: str, pressed: Callable[[], None]) -> Button:
        button = Button(title, name=f"colonies_{name}", size=fonts.LABEL)
        set_tooltip(button, tip)
        button.clicked.connect(lambda: pressed())
        return button
