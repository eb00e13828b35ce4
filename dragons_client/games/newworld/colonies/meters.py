"""A colony's people, workers and contentment, as meters. Each opens its account."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.newworld.advice.troubles import is_discontented, lacks_workers
from dragons_client.games.newworld.colonies.accounts import Topic, account_of
from dragons_client.games.newworld.colonies.books import ColonyBooks
from dragons_client.games.newworld.colonies.tile import Tile
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.wording import number, signed
from dragons_client.theme.writing import RIGHT, write
from shared.games.newworld.colonies.economy import room_in, workers_wanted


class _Meter(Tile):
    def __init__(self, topic: Topic, icon: str, colour: QColor) -> None:
        super().__init__(f"colony_{topic}", QSize(200, 33), framed=False)
        self._icon, self._colour = icon, colour
        self._title, self._figure, self._share, self._warns = "", "", 0.0, False

    def show_meter(self, title: str, figure: str, share: float, warns: bool, tip: str) -> None:
        self._title, self._figure, self._share, self._warns = title, figure, min(1, share), warns
        self.describe(f"{title}: {figure}", tip)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        art.paint_icon(painter, self._icon, QRectF(4, box.center().y() - 12, 24, 24))
        line = QRectF(35, box.center().y() - 15, box.width() - 41, 19)
        ink = palette.WARNING if self._warns else palette.TEXT
        taken = write(painter, line, self._figure, fonts.font(fonts.LABEL, fonts.BOLD), ink, RIGHT)
        write(painter, line.adjusted(0, 0, -taken - 4, 0), self._title, fonts.font(fonts.LABEL), palette.DIM)
        fill = palette.HEALTH if self._warns else self._colour
        paint_bar(painter, QRectF(line.left(), line.bottom(), line.width(), 8), self._share, fill)


class Meters(QWidget):
    asked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._meters: dict[Topic, _Meter] = {
            "people": _Meter("people", "people", palette.GOLD),
            "workers": _Meter("workers", "hammer", palette.WEARINESS),
            "contentment": _Meter("contentment", "heart", palette.GOOD),
        }
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for topic, meter in self._meters.items():
            meter.clicked.connect(lambda _=False, topic=topic: self.asked.emit(topic))
            column.addWidget(meter)

    def show_colony(self, books: ColonyBooks, chosen: Topic | None) -> None:
        now, later, rules = books.colony, books.ahead.colony, books.rules
        room, wanted = room_in(rules, later), workers_wanted(rules, books.planned)
        people = self.tr("{n} ({change}), room for {room}").format(
            n=number(now.people), change=signed(later.people - now.people), room=number(room)
        )
        told = (
            self.tr("{n} needed, {gap} short")
            if lacks_workers(books)
            else self.tr("{n} needed, {gap} to spare")
        )
        workers = told.format(n=number(wanted), gap=number(abs(now.people - wanted)))
        mood = number(now.contentment) + (
            f" → {later.contentment}" if later.contentment != now.contentment else ""
        )
        for (topic, meter), (figure, share, warns) in zip(
            self._meters.items(),
            (
                (people, now.people / max(1, room), now.people >= room or books.ahead.accounts.unfed > 0),
                (
                    workers if wanted else self.tr("none needed yet"),
                    now.people / wanted if wanted else 0,
                    lacks_workers(books),
                ),
                (mood, now.contentment / 100, is_discontented(rules, now, later)),
            ),
            strict=True,
        ):
            account = account_of(books, topic)
            meter.show_meter(account.title, figure, share, warns, str(account))
            meter.set_chosen(topic == chosen)
