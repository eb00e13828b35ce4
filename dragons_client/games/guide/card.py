"""The coach's card, and the ring with which it points."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.guide.course import Seen, Step
from dragons_client.games.guide.hint import Hint
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Bar, Button, Icon, IconButton, Label, Panel, Parchment, Role
from dragons_client.theme.wording import set_tooltip

_WIDTH = 350
_HALO = 10
_ARROW = 26


class CoachCard(Panel):
    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, ornate=True)
        self.setObjectName("coach")
        self.setAccessibleName(self.tr("Your guide"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.set_selected(True)
        self._icon, self._title = Icon("dragon", 30), Label("", Role.HEADING, size=20)
        self._title.setObjectName("coach_title")
        self._text = Label("", colour=palette.INK, wrap=True)
        self._text.setObjectName("coach_text")
        self._count, self._progress = Label("", Role.DIM, size=fonts.SMALL), Bar(palette.GOLD)
        self.show_me = Button(self.tr("Show me"), name="coach_show", size=fonts.SMALL, primary=True)
        set_tooltip(self.show_me, self.tr("Move the map to the place"))
        self.skip = Button(self.tr("Skip"), name="coach_skip", size=fonts.SMALL)
        set_tooltip(self.skip, self.tr("Go on to the next step"))
        self.go_on = Button(self.tr("Next"), name="coach_next", size=fonts.SMALL, primary=True)
        set_tooltip(self.go_on, self.tr("Go on to the next step"))
        self.fold = IconButton(
            "minus", self.tr("Fold the guide away, or open it"), name="coach_fold", side=26
        )
        self.fold.setCheckable(True)
        self._page, self._foot = Parchment(), QWidget()
        page = QVBoxLayout(self._page)
        page.setContentsMargins(10, 6, 10, 7)
        page.addWidget(self._text)
        head, foot = QHBoxLayout(), QHBoxLayout(self._foot)
        foot.setContentsMargins(0, 0, 0, 0)
        for row, widgets in (
            (head, (self._icon, self._title, self.fold)),
            (foot, (self._count, self._progress, self.show_me, self.skip, self.go_on)),
        ):
            for widget in widgets:
                row.addWidget(widget, int(widget is widgets[1]))
        for button in (self.fold, self.show_me, self.skip, self.go_on):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(16, 10, 16, 12)
        column.setSpacing(5)
        column.addLayout(head)
        column.addWidget(self._page)
        column.addWidget(self._foot)
        self.hide()

    def present(self, step: Step[Seen], place: int, steps: int, hint: Hint, *, out_of_sight: bool) -> None:
        self._icon.set_icon(step.icon)
        self._title.setText(step.title)
        self._text.setText(hint.text)
        self.setAccessibleDescription(hint.text)
        self._count.setText(self.tr("Step {n} of {all}").format(n=place, all=steps))
        self._progress.set_value(place, steps)
        self.show_me.setVisible(out_of_sight)
        self.skip.setVisible(place < steps and hint.gesture != "read")
        self.go_on.setVisible(place < steps and hint.gesture == "read")
        for part in (self._page, self._foot):
            part.setHidden(self.fold.isChecked())
        width = max(_WIDTH, self._column.minimumSize().width())
        self.resize(width, max(self._column.totalHeightForWidth(width), self._column.minimumSize().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(2, 2, -2, -2), palette.PANEL_BOTTOM)
        super().paintEvent(event)


class Ring(QWidget):
    """Clicks pass through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("coach_ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def surround(self, target: QRect | None) -> None:
        """It is given in the window's coordinates. None hides the ring."""
        if target is not None and (frame := self.parentWidget()):
            box = QRect(frame.mapFrom(frame.window(), target.topLeft()), target.size())
            self.setGeometry(box.adjusted(-_HALO, -_HALO - _ARROW, _HALO, _HALO))
        self.setVisible(target is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(self.rect()).adjusted(_HALO - 3, _HALO + _ARROW - 3, 3 - _HALO, 3 - _HALO)
        for colour, width in ((palette.faded(palette.MANA, 0.35), 13), (palette.INK, 6), (palette.MANA, 3.5)):
            painter.setPen(QPen(colour, width))
            painter.drawRoundedRect(box, 9, 9)
        tip = QPointF(box.center().x(), box.top() - 4)
        outline = ((0, 0), (-14, -15), (-6, -15), (-6, -27), (6, -27), (6, -15), (14, -15))
        painter.setPen(QPen(palette.INK, 2))
        painter.setBrush(palette.gradient(0, 0, 0, tip.y(), palette.WHITE, palette.MANA))
        painter.drawPolygon(QPolygonF([tip + QPointF(x, y) for x, y in outline]))
