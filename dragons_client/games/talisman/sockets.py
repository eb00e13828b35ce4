"""The three parts of the Talisman as the player knows them: each a gold socket, and a few words."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.bonds import styled
from dragons_client.games.talisman.screen import Wizard
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import Arms, paint_shield
from dragons_client.theme.wording import plural, set_tooltip
from dragons_client.theme.writing import CENTRE, write
from shared.games.talisman.view import KnownPart, View
from shared.scenarios.stack import only_flagships_win

translate = QCoreApplication.translate


def part_name(part: int) -> str:
    return (
        translate("Parts", "The first part"),
        translate("Parts", "The second part"),
        translate("Parts", "The third part"),
    )[part]


def whereabouts(view: View, wizards: Sequence[Wizard], part: int) -> str:
    known = view.parts[part]
    if known.state == "asleep":
        month = view.rules.talisman.wake_months[part]
        return translate("Parts", "Asleep until about month {month}").format(month=month)
    if known.state == "hidden":
        if known.narrowed:
            return translate("Parts", "Hidden; your map shows a lead")
        return translate("Parts", "Awake and hidden: search for it")
    if known.holder is None:
        return translate("Parts", "Lying where it was dropped")
    if known.holder != view.seat:
        return translate("Parts", "Held by {wizard}").format(wizard=styled(view, wizards, known.holder))
    carrier = next((dragon for dragon in view.dragons if part in dragon.parts), None)
    if carrier:
        return translate("Parts", "Yours, carried by {dragon}").format(dragon=carrier.name)
    return translate("Parts", "Yours, in the vault")


def parts_held(view: View, seat: int) -> int:
    return sum(part.holder == seat for part in view.parts)


def nearest_victory(view: View) -> tuple[int, int] | None:
    """The seat that holds two parts, and the months until the third comes to it."""
    if only_flagships_win(view):
        return None
    counts = [
        (seat, each.tears_free_in) for seat, each in enumerate(view.players) if each.tears_free_in is not None
    ]
    return min(counts, key=lambda count: not view.is_ally(count[0]), default=None)


def countdown(view: View, wizards: Sequence[Wizard]) -> str:
    """Empty unless someone holds two parts."""
    nearest = nearest_victory(view)
    if nearest is None:
        return ""
    seat, months = nearest
    if view.is_ally(seat):
        return plural(
            months,
            translate("Parts", "Keep both parts this month, and the third comes to you."),
            translate("Parts", "Keep both parts for {n} more months, and the third comes to you."),
        )
    return plural(
        months,
        translate("Parts", "{wizard} holds two parts, and gains the third as this month ends."),
        translate("Parts", "{wizard} holds two parts, and gains the third in {n} months."),
        wizard=_side(view, wizards, seat),
    )


def _side(view: View, wizards: Sequence[Wizard], seat: int) -> str:
    if sum(player.team == view.players[seat].team for player in view.players) == 1:
        return wizards[seat].name
    return translate("Parts", "{wizard}’s team").format(wizard=wizards[seat].name)


class Socket(QWidget):
    def __init__(self, part: int, side: int, name: str) -> None:
        super().__init__()
        self._part = part
        self._known = KnownPart("asleep")
        self._rival: Arms | None = None
        self.setObjectName(name)
        self.setFixedSize(side, side)

    def present(self, view: View, wizards: Sequence[Wizard]) -> None:
        self._known = view.parts[self._part]
        holder = self._known.holder
        self._rival = None if holder is None or view.is_ally(holder) else wizards[holder].arms
        words = f"{part_name(self._part)}\n{whereabouts(view, wizards, self._part)}"
        self.setAccessibleName(words)
        set_tooltip(self, words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(self.rect()).center())
        painter.scale(self.width() / 44, self.width() / 44)
        state = self._known.state
        own = state == "held" and self._rival is None
        rim = palette.GOLD_LIGHT if own else palette.GOLD_DARK if state == "asleep" else palette.GOLD
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(rim)
        for stud in range(8):
            angle = (stud + 0.5) * math.tau / 8
            painter.drawEllipse(QPointF(math.cos(angle), math.sin(angle)) * 20, 2.2, 2.2)
        glow = QRadialGradient(QPointF(), 19)
        strength = 1 if own else 0.06 if state == "asleep" else 0.5
        glow.setColorAt(0, palette.mix(palette.WELL, palette.TALISMAN, strength))
        glow.setColorAt(1, palette.mix(palette.WELL, palette.TALISMAN, strength * 0.3))
        painter.setBrush(glow)
        painter.setPen(QPen(palette.gradient(0, -20, 0, 20, rim, rim.darker(150)), 2.6))
        painter.drawEllipse(QPointF(), 18.4, 18.4)
        inner = QRectF(-15, -15, 30, 30)
        if self._rival:
            paint_shield(painter, inner.translated(0, 1), self._rival)
        elif state == "asleep":
            art.paint_icon(painter, "moon", QRectF(-9, -9, 18, 18), palette.DISABLED)
        elif state == "hidden":
            write(painter, inner, "?", fonts.font(26, fonts.BOLD), palette.IVORY, CENTRE)
        else:
            painter.setOpacity(1 if own else 0.45)
            art.paint_icon(painter, "gem", inner)
