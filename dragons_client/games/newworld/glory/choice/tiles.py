"""The buttons of the nation picker: one for each nation, and one for each ability."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dragons_client.encyclopedia.article import Picture
from dragons_client.encyclopedia.pages import Plate
from dragons_client.games.newworld.glory.words import Words
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Label, Role, paint_panel
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import set_tooltip


class _Choice(Button):
    """A panel that is pressed. Its owner says whether it is checked."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name=name)
        self.setCheckable(True)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def nextCheckState(self) -> None:
        """A click only asks."""

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        edge = palette.GOLD_LIGHT if self.underMouse() and self.isEnabled() else palette.EDGE
        paint_panel(painter, self.rect(), selected=self.isChecked(), edge=edge)
        paint_focus_ring(painter, self, QRectF(self.rect()))

    def _adopt_parts(self) -> None:
        """They let clicks through, and keep their own colours."""
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            part.setForegroundRole(QPalette.ColorRole.WindowText)


class NationTile(_Choice):
    def __init__(self, name: str, title: str, caption: str, tip: str, picture: Picture) -> None:
        super().__init__(name, title)
        self.setMinimumHeight(150)
        self._caption, self._tip = caption, tip
        self.plate = Plate(picture)
        self._note = ElidingLabel(caption, Role.DIM, size=14, centred=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(7, 7, 7, 6)
        column.setSpacing(0)
        column.addWidget(self.plate, 1)
        column.addSpacing(3)
        column.addWidget(ElidingLabel(title, Role.SUBHEADING, colour=palette.GOLD_LIGHT, centred=True))
        column.addWidget(self._note)
        self._adopt_parts()
        self.set_barred("")

    def set_barred(self, why: str) -> None:
        self._note.setText(self.tr("Not in this game") if why else self._caption)
        self._note.set_colour(palette.WARNING if why else None)
        set_tooltip(self, why or self._tip)


class AbilityTile(_Choice):
    def __init__(self, name: str, words: Words, price: int) -> None:
        super().__init__(name, words.title)
        self._words = words
        self._icon = Icon(words.icon, 22)
        self._title = ElidingLabel(words.title, Role.STRONG)
        self._price = Label(str(price), Role.STRONG)
        self._how = Label(words.how, Role.DIM, size=fonts.SMALL, wrap=True)
        self._how.setAlignment(Qt.AlignmentFlag.AlignTop)
        head = QHBoxLayout()
        head.setSpacing(6)
        for part, stretch in ((self._icon, 0), (self._title, 1), (self._price, 0), (Icon("star", 14), 0)):
            head.addWidget(part, stretch)
        column = QVBoxLayout(self)
        column.setContentsMargins(9, 5, 9, 2)
        column.setSpacing(1)
        column.addLayout(head)
        column.addWidget(self._how, 1)
        self._adopt_parts()

    def present(self, taken: bool, barred: str) -> None:
        """A barred one can still be pressed, to be told why."""
        self.setChecked(taken)
        self._icon.set_icon(self._words.icon, palette.DISABLED if barred else None)
        for label in (self._title, self._price):
            label.set_colour(palette.DISABLED if barred else palette.GOLD_LIGHT)
        self._how.set_colour(palette.DISABLED if barred else palette.TEXT if taken else None)
        set_tooltip(self, "\n".join(filter(None, (self._words.how, self._words.detail, barred))))
