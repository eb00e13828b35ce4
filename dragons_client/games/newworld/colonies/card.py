"""The card under the palette. It shows a building, the tool in hand, or the account of a figure."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.colonies import pictures, words
from dragons_client.games.newworld.colonies.accounts import Account
from dragons_client.games.newworld.colonies.books import ColonyBooks, Tool, job_with
from dragons_client.games.newworld.colonies.purposes import effects, purpose, turnover
from dragons_client.games.newworld.colonies.street import Street
from dragons_client.games.newworld.colonies.tile import Offer
from dragons_client.games.newworld.vocabulary import building_name, levelled, percent, stores_text, unit_name
from dragons_client.theme import fonts, palette
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import Button, ElidingLabel, Label, Panel, Role
from dragons_client.theme.wording import number, set_tooltip
from shared.games.newworld.colonies.colony import MOST_JOBS, Build, Building, Demolish, Recruit, Upgrade
from shared.games.newworld.colonies.economy import staffing
from shared.games.newworld.colonies.jobs import price_of
from shared.games.newworld.colonies.sites import building_at
from shared.games.newworld.colonies.stores import Stores
from shared.games.newworld.colonies.yields import yield_of
from shared.games.newworld.units.unit import KINDS

_MOST_LINES = 7


class _Scroll(QScrollArea):
    def showEvent(self, event: QShowEvent) -> None:
        """Qt resizes the page as it is first shown, and does not lay it out again."""
        super().showEvent(event)
        if (page := self.widget()) and (layout := page.layout()):
            layout.invalidate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Page Up and Page Down are the screen's."""
        event.ignore()


class Card(Panel):
    ordered = Signal(object)
    """A job for the building on show."""
    best_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(ornate=True)
        self.setObjectName("colony_card")
        self._area = (0, 0)
        self.title = ElidingLabel("", Role.SUBHEADING)
        self.title.setMinimumHeight(28)
        self.note = Label("", Role.NOTE, wrap=True, size=14)
        self.outlook = Label("", Role.BODY, wrap=True, size=14)
        self._demolish = Button(self.tr("Demolish"), name="colony_demolish", size=fonts.SMALL)
        self._demolish.setFixedHeight(28)
        self._street = Street()
        self._demolish.clicked.connect(lambda: self.ordered.emit(Demolish(self._area)))
        self._upgrade = Offer("colony_upgrade")
        self._upgrade.clicked.connect(lambda: self.ordered.emit(Upgrade(self._area)))
        self._recruits = {unit: Offer(f"recruit_{unit}") for unit in KINDS}
        for unit, offer in self._recruits.items():
            offer.clicked.connect(lambda _=False, unit=unit: self.ordered.emit(Recruit(self._area, unit)))
        self._best = Button(
            self.tr("Take the best site"),
            name="colony_best_site",
            primary=True,
            icon="star",
            size=fonts.LABEL,
        )
        set_tooltip(self._best, self.tr("Or click a marked square. Hold Shift to place several. (B)"))
        self._best.clicked.connect(self.best_wanted)
        self._lines = [(ElidingLabel(size=14), Label("", Role.STRONG, size=14)) for _ in range(_MOST_LINES)]
        self._lay_out()

    def show_account(self, account: Account) -> None:
        self._street.show_buildings(())
        self._show(account.title, account.lines, account.note)

    def show_tool(self, books: ColonyBooks, tool: Tool, arms: Arms) -> None:
        site = books.best_site(tool)
        self._street.show_buildings(() if tool == "prospect" else [(tool, 1)], arms)
        if site is None:
            self._show(words.tool_name(tool), [], purpose(tool), words.no_site(books, tool), warns=True)
            return
        if tool == "prospect":
            lines = [(self.tr("Best chance of gold on free land"), percent(books.sites(tool)[site]))]
        else:
            lines = list(_figures(books, Building(tool, site)).items())
        _, slot = books.place_for(job_with(tool, site))
        outlook = words.promise(books, slot)
        self._show(
            words.tool_name(tool),
            lines,
            purpose(tool),
            outlook,
            [self._best],
            warns=slot.turn is None,
        )

    def show_building(self, books: ColonyBooks, building: Building, arms: Arms) -> None:
        """``building`` is as the queue leaves it."""
        self._area, level = building.area, building.level
        lines, controls = _figures(books, building), list[QWidget]()
        levels = range(level, min(level + 1, len(books.rules.levels)) + 1)
        self._street.show_buildings([(building.kind, each) for each in levels], arms, arrows=True)
        if len(levels) > 1:
            after = _figures(books, replace(building, level=level + 1))
            lines = {
                name: now if after.get(name, now) == now else f"{now} → {after[name]}"
                for name, now in lines.items()
            }
            picture = pictures.of_tool(building.kind, arms, level + 1)
            title = self.tr("Raise to level {n}").format(n=level + 1)
            self._offer(self._upgrade, books, Upgrade(building.area), title, picture, self.tr("Key: U"))
            controls.append(self._upgrade)
        units = [unit for unit in KINDS if books.rules.recruits[unit].at == building.kind]
        for unit in units:
            title = self.tr("Recruit: {unit}").format(unit=unit_name(unit))
            tip = self.tr("Takes {n} people, and has this building's level.").format(
                n=number(books.rules.recruits[unit].people)
            )
            self._offer(
                self._recruits[unit],
                books,
                Recruit(building.area, unit),
                title,
                pictures.of_unit(unit, arms),
                tip,
            )
            controls.append(self._recruits[unit])
        if building.kind != "centre":
            salvage = stores_text(price_of(books.rules, books.planned, Demolish(building.area)) * -1)
            set_tooltip(
                self._demolish, self.tr("Demolish, and get back {stores} (Delete)").format(stores=salvage)
            )
            controls.append(self._demolish)
        title = levelled(building_name(building.kind), level)
        note = purpose(building.kind) if len(units) < 2 else ""
        self._show(title, list(lines.items()), note, self._state(books, building), controls)

    def _state(self, books: ColonyBooks, building: Building) -> str:
        """Why it does not yet do what its figures say."""
        colony = books.colony
        if building not in colony.buildings:
            works = [
                slot
                for slot in books.slots
                if isinstance(slot.job, Build | Upgrade)
                and building_at(books.rules, books.planned, slot.job.area) == building
            ]
            return words.promise(books, works[-1])
        if (staffed := staffing(books.rules, colony)[colony.buildings.index(building)]) < 100:
            return self.tr("Short of workers, it yields {n}% of this.").format(n=staffed)
        if building.kind == "centre" and building.level < len(books.rules.levels):
            people = books.rules.at_level(building.level + 1).people
            if colony.people < people:
                return self.tr("The next level needs {n} people.").format(n=number(people))
        return ""

    def _offer(
        self, offer: Offer, books: ColonyBooks, job: Upgrade | Recruit, title: str, picture: Picture, tip: str
    ) -> None:
        if fault := books.fault(job):
            capped = isinstance(job, Upgrade) and len(books.orders.queue) < MOST_JOBS
            offer.show_offer(
                title,
                picture,
                Stores(),
                Stores(),
                bar=self.tr("Raise the centre first") if capped else fault,
                tip=fault,
            )
            return
        _, slot = books.place_for(job)
        tip = f"{words.promise(books, slot)}\n{tip}"
        offer.show_offer(title, picture, slot.price, books.spare, aside=words.when(books, slot), tip=tip)

    def _show(
        self,
        title: str,
        lines: Sequence[tuple[str, str]],
        note: str,
        outlook: str = "",
        controls: Sequence[QWidget] = (),
        *,
        warns: bool = False,
    ) -> None:
        self.title.setText(title)
        self.outlook.set_colour(palette.WARNING if warns else palette.GOLD_LIGHT)
        texts = [(self.note, note), (self.outlook, outlook)]
        for index, labels in enumerate(self._lines):
            texts += zip(labels, lines[index] if index < len(lines) else ("", ""), strict=True)
        for label, text in texts:
            label.setText(text)
            label.setVisible(bool(text))
        for control in (self._demolish, self._upgrade, self._best, *self._recruits.values()):
            control.setVisible(control in controls)

    def _lay_out(self) -> None:
        """Where there is little room the words scroll, and the buttons stay."""
        page, scroll, frame = QWidget(), _Scroll(), QVBoxLayout(self)
        heading, grid, column = QHBoxLayout(), QGridLayout(), QVBoxLayout(page)
        scroll.setWidget(page)
        page.setAutoFillBackground(False)
        scroll.viewport().setAutoFillBackground(False)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        frame.setContentsMargins(16, 10, 16, 14)
        frame.setSpacing(2)
        frame.addLayout(heading)
        frame.addWidget(scroll, 1)
        scroll.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scroll.setMinimumHeight(22)
        heading.addWidget(self.title, 1)
        heading.addWidget(self._demolish)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for row, (name, figure) in enumerate(self._lines):
            grid.addWidget(name, row, 0)
            grid.addWidget(figure, row, 1, Qt.AlignmentFlag.AlignRight)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.note)
        column.addLayout(grid)
        column.addWidget(self.outlook)
        column.addWidget(self._street, 1)
        for control in (self._upgrade, *self._recruits.values(), self._best):
            frame.addWidget(control)


def _figures(books: ColonyBooks, building: Building) -> dict[str, str]:
    """On its own site, with all its workers. The little that a centre makes is left out."""
    told = effects(books.view.rules, building.kind, building.level)
    if building.kind == "centre":
        return told
    used = books.rules.buildings[building.kind].uses * building.level
    return turnover(yield_of(books.country, books.planned, building) - used) | told
