"""The units in a colony or guarding it, one picture for each kind. Pressing one goes to it on the map."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Picture
from dragons_client.games.newworld.colonies import pictures
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.colonies.tile import Tile
from dragons_client.games.newworld.vocabulary import levelled, unit_name
from dragons_client.mapview.lettering import draw_haloed
from dragons_client.theme.heraldry import Arms
from dragons_client.theme.widgets import ElidingLabel, Role
from dragons_client.theme.wording import set_tooltip
from shared.games.newworld.battle.armies import militia_of
from shared.games.newworld.bounds import Kind
from shared.games.newworld.colonies.economy import berths_in
from shared.games.newworld.colonies.forecast import lodgers_in
from shared.games.newworld.units.edits import guarded_by
from shared.games.newworld.units.unit import KINDS, Unit


class _Company(Tile):
    def __init__(self, kind: Kind) -> None:
        super().__init__(f"garrison_{kind}", QSize(36, 42))
        self.setMaximumWidth(58)
        self.units: list[Unit] = []
        self.picture: Picture | None = None

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        if self.picture:
            self.picture(painter, QRectF(0, 1, 40, 40))
        draw_haloed(painter, box.bottomRight() - QPointF(11, 6), str(len(self.units)))


class Garrison(QWidget):
    unit_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.summary = ElidingLabel("", Role.DIM, size=14)
        set_tooltip(
            self.summary,
            self.tr(
                "Recruiting waits while every berth is taken; housing adds more. "
                "The militia turn out when the colony is attacked."
            ),
        )
        self._companies = {kind: _Company(kind) for kind in KINDS}
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.setSpacing(2)
        for company in self._companies.values():
            company.clicked.connect(
                lambda _=False, company=company: self.unit_wanted.emit(company.units[0].id)
            )
            row.addWidget(company, 10)
        row.addStretch(1)
        column.setContentsMargins(4, 0, 4, 0)
        column.setSpacing(2)
        column.addWidget(self.summary)
        column.addLayout(row)

    def show_colony(self, books: ColonyBooks, arms: Arms) -> None:
        colony, view = books.colony, books.view
        self.summary.setText(
            self.tr("Garrison: {n} of {berths} berths, and {militia} militia").format(
                n=lodgers_in(colony, view.units),
                berths=berths_in(books.rules, colony),
                militia=militia_of(colony.level, view.rules.battle),
            )
        )
        places = [colony.area, *(each.area for each in colony.buildings if each.kind == "dock")]
        here = [unit for unit in view.units if unit.area in places or guarded_by(view, unit) == colony]
        for kind, company in self._companies.items():
            company.units = [unit for unit in here if unit.kind == kind]
            company.picture = pictures.of_unit(kind, arms)
            names = [levelled(unit_name(kind), unit.level) for unit in company.units]
            company.describe(
                f"{unit_name(kind)}: {len(names)}",
                "\n".join([*names[:12], self.tr("Click to choose on the map.")]),
            )
            company.setVisible(bool(names))
