"""The roll of the player's own cities, home first."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter

from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets.book import GREEN_INK, RED_INK
from dragons_client.theme.widgets.roll import Roll
from dragons_client.theme.wording import number, signed
from dragons_client.theme.writing import RIGHT, cell, write
from shared.games.talisman.forecast import tax_of
from shared.games.talisman.formulas.cities import income
from shared.games.talisman.pieces import City
from shared.games.talisman.plan import Plan
from shared.games.talisman.view import View


class CityRoll(Roll):
    def __init__(self) -> None:
        super().__init__("realm_cities", QCoreApplication.translate("CityRoll", "Your cities"), 27)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.cities: list[City] = []
        self._taxes: list[tuple[int, int]] = []

    def present(self, view: View, plan: Plan) -> None:
        self.cities = sorted(view.cities, key=lambda city: (not city.home, city.name))
        rates = [tax_of(view, city, plan.cities[city.id]) for city in self.cities]
        self._taxes = [(tax, income(view.rules, c, tax)) for c, tax in zip(self.cities, rates, strict=True)]
        words = self.tr("{city}: {people} people pay {gold} gold at {tax}% tax. Uprising is {uprising}%.")
        self.set_rows(
            [
                words.format(
                    city=c.name, people=number(c.population), gold=gold, tax=tax, uprising=c.uprising
                )
                for c, (tax, gold) in zip(self.cities, self._taxes, strict=True)
            ]
        )

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        city, (tax, gold) = self.cities[row], self._taxes[row]
        small = fonts.font(fonts.LABEL)
        painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), palette.faded(palette.INK_DIM, 0.2))
        art.paint_icon(painter, "crown" if city.home else "city", cell(box, 4, 22), palette.GOLD_DARK)
        write(painter, cell(box, 28, -236), city.name, fonts.font(weight=fonts.BOLD), palette.INK)
        if city.uprising:
            mood = self.tr("uprising {chance}%").format(chance=city.uprising)
            write(painter, cell(box, -236, -130), mood, small, RED_INK, RIGHT)
        else:
            write(painter, cell(box, -236, -130), self.tr("calm"), small, palette.INK_DIM, RIGHT)
        write(painter, cell(box, -120, -50), self.tr("tax {tax}%").format(tax=tax), small, palette.INK, RIGHT)
        write(painter, cell(box, -50, -4), signed(gold), fonts.font(), GREEN_INK, RIGHT)
