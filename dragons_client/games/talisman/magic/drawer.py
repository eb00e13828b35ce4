"""One spell's drawer in the laboratory's cabinet, and the sealed drawers of levels still out of reach."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dragons_client.games.talisman.magic.lore import COLOURS, NUMERALS, glyph
from dragons_client.games.talisman.vocabulary import spell_name, spell_text
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.palette import faded, gradient, mix
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.focus import paint_focus_ring
from dragons_client.theme.wording import number, set_tooltip
from shared.games.talisman.rules import School, Spell
from shared.games.talisman.view import Study

_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class Drawer(QAbstractButton):
    """Checked while its spell is chosen. A click changes nothing by itself: the plan decides."""

    def __init__(self, school: School, level: int) -> None:
        super().__init__()
        self.school, self.level = school, level
        self.study: Study | None = None
        self._sealed = True
        self.setCheckable(True)
        self.setMinimumSize(100, 30)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_study(self, study: Study, chosen: bool, effect: Spell | None) -> None:
        self.study, self._sealed = study, False
        self.setChecked(chosen)
        if effect:
            about = spell_text(effect)
        elif study.begun:
            about = self.tr("Begun: it cannot be dropped now. Its effect is unknown until it is researched.")
        else:
            about = self.tr("Takes {energy} energy. Its effect is unknown until it is researched.")
            about = about.format(energy=number(study.needed))
        self._label(f"study_{study.spell}", spell_name(study.name), about)

    def show_no_study(self, skill_needed: int | None) -> None:
        """Sealed until that skill; or, for None, open with no spell in it."""
        self.study, self._sealed = None, skill_needed is not None
        self.setChecked(False)
        name = f"drawer_{self.school}_{self.level}"
        if skill_needed is None:
            self._label(name, self.tr("Empty"), self.tr("This school has no spell of this level."))
        else:
            about = self.tr("Level {level} opens at a skill of {skill} in this school.")
            self._label(name, self.tr("Sealed"), about.format(level=self.level, skill=number(skill_needed)))

    def _label(self, name: str, title: str, about: str) -> None:
        self.setObjectName(name)
        self._title = title
        self.setAccessibleName(self.tr("{spell}, level {level}").format(spell=title, level=self.level))
        self.setAccessibleDescription(about)
        set_tooltip(self, about)
        self.setEnabled(self.study is not None)
        open_to_choice = self.study is not None and not self.study.known
        self.setCursor(Qt.CursorShape.PointingHandCursor if open_to_choice else Qt.CursorShape.ArrowCursor)
        self.update()

    def nextCheckState(self) -> None:
        """Left to ``show_study``."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not (
            event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(self.rect())
        ink, icon = self._paint_front(painter, box.adjusted(0.5, 0.5, -0.5, -0.5))
        side = min(28.0, box.height() - 12)
        if icon:
            place = QRectF(box.right() - side - 6, (box.height() - side) / 2, side, side)
            art.paint_icon(painter, icon, place, None if self.study else faded(palette.GOLD, 0.35))
        painter.setPen(faded(ink, 0.75))
        painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
        painter.drawText(
            QRectF(3, 0, 25, box.height()), Qt.AlignmentFlag.AlignCenter, NUMERALS[self.level - 1]
        )
        painter.setPen(ink)
        size = fonts.SUBHEADING if box.width() > 200 else fonts.LABEL
        painter.setFont(fonts.font(size, fonts.BOLD) if self.study else fonts.font(size - 1, italic=True))
        room = box.adjusted(27, 0, -side - 6 if icon else -27, 0)
        if painter.fontMetrics().horizontalAdvance(self._title) > room.width():
            painter.setFont(fonts.font(fonts.SMALL, fonts.BOLD))
        title = painter.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, int(room.width()))
        painter.drawText(room, _LEFT, title)
        paint_focus_ring(painter, self, box)

    def _paint_front(self, painter: QPainter, box: QRectF) -> tuple[QColor, str]:
        """Returns the ink and the icon that go on it."""
        study = self.study
        if study and study.known:
            paint_panel(painter, box, edge=COLOURS[self.school])
            return mix(COLOURS[self.school], palette.IVORY, 0.5), glyph(study.spell, self.school)
        if study and self.isChecked():
            paint_panel(painter, box, selected=True)
            done = box.adjusted(4, box.height() - 7, -4, -4)
            done.setWidth(done.width() * study.energy / study.needed)
            painter.fillRect(done, COLOURS[self.school])
            return palette.IVORY, "hourglass" if study.begun else "tick"
        if study:
            paper = palette.IVORY if self.underMouse() else palette.PARCHMENT
            painter.setPen(palette.GOLD_DARK)
            painter.setBrush(gradient(0, 0, 0, box.bottom(), paper, QColor("#CDB078")))
            painter.drawRoundedRect(box, 4, 4)
            side = min(18.0, box.height() - 16)
            ring = QRectF(box.right() - side - 9, box.center().y() - side / 2, side, side)
            art.paint_icon(painter, "plus", ring, palette.BANNER)
            return palette.INK, ""
        painter.setPen(QPen(palette.WELL, 1))
        painter.setBrush(gradient(0, 0, 0, box.bottom(), QColor("#3D2416"), QColor("#28160E")))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(faded(palette.GOLD, 0.13))
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 2, 2)
        return mix(palette.DISABLED, palette.DIM, 0.35), "lock" if self._sealed else ""
