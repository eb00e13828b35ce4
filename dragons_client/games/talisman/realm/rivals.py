"""The roll of the other wizards: those with most parts first, those who are out last."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from dragons_client.games.talisman.bonds import styled
from dragons_client.games.talisman.screen import Wizard
from dragons_client.games.talisman.sockets import parts_held
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import plural
from dragons_client.theme.writing import cell, write
from shared.games.talisman.view import View


class RivalRoll(Roll):
    def __init__(self) -> None:
        super().__init__("realm_rivals", QCoreApplication.translate("RivalRoll", "Rivals"), 42)

    def present(self, view: View, wizards: Sequence[Wizard]) -> None:
        self._view, self._wizards = view, wizards
        self._seats = sorted(
            (seat for seat in range(len(view.players)) if seat != view.seat),
            key=lambda seat: (view.players[seat].out_at is not None, -parts_held(view, seat)),
        )
        self._notes = [self._note(seat) for seat in self._seats]
        self.set_rows(
            [
                f"{styled(view, wizards, seat)}\n{note}"
                for seat, note in zip(self._seats, self._notes, strict=True)
            ]
        )

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        seat = self._seats[row]
        wizard, parts = self._wizards[seat], parts_held(self._view, seat)
        if self._view.players[seat].out_at is not None:
            painter.setOpacity(0.55)
        paint_shield(painter, cell(box, 4, 34), wizard.arms)
        words = cell(box, 42, -4 - 24 * parts)
        name = styled(self._view, self._wizards, seat)
        write(painter, words.adjusted(0, 2, 0, -18), name, fonts.font(weight=fonts.BOLD), palette.TEXT)
        colour = palette.TALISMAN if parts else palette.DIM
        write(painter, words.adjusted(0, 20, 0, -2), self._notes[row], fonts.font(14, italic=True), colour)
        for part in range(parts):
            art.paint_icon(painter, "gem", cell(box, -26 - 24 * part, -4 - 24 * part))

    def _note(self, seat: int) -> str:
        view = self._view
        if (out_at := view.players[seat].out_at) is not None:
            return self.tr("out since month {month}").format(month=out_at)
        if parts := parts_held(view, seat):
            return plural(parts, self.tr("holds one part"), self.tr("holds {n} parts"))
        cities = sum(city.seat == seat for city in view.known_cities)
        if not cities:
            return self.tr("no city known")
        return plural(cities, self.tr("one city known"), self.tr("{n} cities known"))
