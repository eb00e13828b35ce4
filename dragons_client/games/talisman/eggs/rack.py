"""The shelves of cold eggs, one place for each breed."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.games.talisman.eggs import stage
from dragons_client.games.talisman.eggs.breeds import BREED_ICONS, virtue
from dragons_client.games.talisman.eggs.fire import paint_glow
from dragons_client.games.talisman.portrait import BREED_COLOURS
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import faded, gradient
from dragons_client.theme.widgets import Label, Panel, Role
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import number, plural, set_tooltip
from shared.games.talisman.pieces import Egg
from shared.games.talisman.rules import Breed

_OAK, _OAK_SHADE, _BOARDS = QColor("#7A4E26"), QColor("#38200F"), QColor("#352011")
_LEDGE = 26
_ON_TOP_SHELF = 3


class Rack(Panel):
    """Each breed's button is named as in ``rack_swift``."""

    breed_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(ornate=True)
        self._note = Label("", Role.NOTE, centred=True)
        self._note.setObjectName("rack_note")
        self._places = {breed: _Place(breed) for breed in BREED_ICONS}
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 14)
        column.setSpacing(0)
        column.addWidget(Label(self.tr("The egg rack"), Role.HEADING, centred=True))
        column.addWidget(self._note)
        column.addSpacing(4)
        places = list(self._places.values())
        column.addWidget(_Shelf(places[:_ON_TOP_SHELF]), 1)
        column.addWidget(_Shelf(places[_ON_TOP_SHELF:]), 1)
        for breed, place in self._places.items():
            place.clicked.connect(lambda _=False, breed=breed: self.breed_chosen.emit(breed))

    def show_eggs(self, eggs: Sequence[Egg], nest_free: bool) -> None:
        counts = Counter(egg.breed for egg in eggs)
        for breed, place in self._places.items():
            place.show_count(counts[breed])
        if not eggs:
            note = self.tr("No egg is left")
        elif nest_free:
            note = plural(
                len(eggs),
                self.tr("One cold egg: click to warm it"),
                self.tr("{n} cold eggs: click to warm one"),
            )
        else:
            note = plural(
                len(eggs), self.tr("One egg waits for a free nest"), self.tr("{n} eggs wait for a free nest")
            )
        self._note.setText(note)


class _Shelf(QWidget):
    def __init__(self, places: Sequence[QWidget]) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(5, 4, 5, 0)
        row.setSpacing(0)
        gap = _ON_TOP_SHELF - len(places)
        row.addStretch(gap)
        for place in places:
            row.addWidget(place, 2)
        row.addStretch(gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        width, top = self.width(), self.height() - _LEDGE
        painter.fillRect(self.rect(), palette.WELL)
        for board in range(8):
            box = QRectF(board * width / 8, 0, width / 8 - 1, top)
            painter.fillRect(box, gradient(0, 0, 0, top, palette.WELL, _BOARDS.darker(100 + board * 37 % 30)))
        painter.fillRect(0, top - 13, width, 13, gradient(0, top - 13, 0, top, _OAK_SHADE, _OAK))
        painter.fillRect(
            0, top, width, _LEDGE, gradient(0, top, 0, top + _LEDGE, _OAK.darker(135), _OAK_SHADE)
        )
        painter.fillRect(0, top, width, 1, _OAK.lighter(135))
        painter.fillRect(0, 0, width, 4, gradient(0, 0, 0, 4, _OAK, _OAK_SHADE))
        for x in (0, width - 5):
            painter.fillRect(x, 0, 5, self.height(), gradient(x, 0, x + 5, 0, _OAK, _OAK_SHADE))


class _Place(QAbstractButton):
    def __init__(self, breed: Breed) -> None:
        super().__init__()
        self._breed, self._count = breed, 0
        self.setObjectName(f"rack_{breed}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        set_tooltip(self, virtue(breed))

    def show_count(self, count: int) -> None:
        self._count = count
        self.setEnabled(count > 0)
        name = plural(
            count, self.tr("{breed}: one egg"), self.tr("{breed}: {n} eggs"), breed=word(self._breed)
        )
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(84, 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        middle, foot = self.width() / 2, self.height() - _LEDGE - 4
        height = min(foot - 16, self.width() * 1.02)
        egg = QRectF(0, 0, height * stage.EGG.width() / stage.EGG.height(), height)
        pointed_at = self.underMouse() and self.isEnabled()
        egg.moveTo(middle - egg.width() / 2, foot - height - (10 if pointed_at else 6))
        if self._count:
            halo = QRectF(0, egg.top() - 12, self.width(), height + 24)
            paint_glow(painter, halo, BREED_COLOURS[self._breed].lighter(), 0.9 if pointed_at else 0.4)
            size = egg.size().toSize() * self.devicePixelRatioF()
            picture = art.picture(f"eggs/{self._breed}.png")
            picture = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(egg, picture, QRectF(picture.rect()))
        cup = height * 0.62
        art.paint_icon(painter, "eggs/cup", QRectF(middle - cup / 2, foot - cup + 2, cup, cup))
        self._paint_tag(painter, QRectF(self.width() - 43, foot - 32, 42, 21))
        painter.setFont(fonts.font(fonts.LABEL, fonts.SEMIBOLD))
        painter.setPen(palette.TEXT if self._count else palette.DISABLED)
        ledge = QRectF(0, self.height() - _LEDGE, self.width(), _LEDGE)
        painter.drawText(ledge, Qt.AlignmentFlag.AlignCenter, word(self._breed))
        paint_focus_ring(painter, self, QRectF(self.rect()))

    def _paint_tag(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(palette.EDGE)
        painter.setBrush(faded(palette.WELL, 0.88))
        painter.drawRoundedRect(box.adjusted(0.5, 0, -0.5, 0), 5, 5)
        art.paint_icon(painter, BREED_ICONS[self._breed], QRectF(box.left() + 4, box.top() + 3, 15, 15))
        painter.setFont(fonts.font(fonts.BODY, fonts.BOLD))
        painter.setPen(palette.IVORY if self._count else palette.DISABLED)
        painter.drawText(box.adjusted(19, 1, -2, 1), Qt.AlignmentFlag.AlignCenter, number(self._count))
