"""One round of a battle as a picture: the player's side faces the rest, and each blow is a jet of fire."""

import math
from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QWidget

from dragons_client.games.talisman.log.reader import Reader
from dragons_client.games.talisman.portrait import paint_likeness
from dragons_client.scenarios.flagship.emblem import paint_ribbon, paint_roundel
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.heraldry import paint_shield
from dragons_client.theme.palette import faded, gradient
from dragons_client.theme.widgets import paint_panel
from dragons_client.theme.widgets.bar import paint_bar
from dragons_client.theme.writing import CENTRE, RIGHT, write
from shared.games.talisman.events import Battle, Fighter, Round

_SKY = (QColor("#141A38"), QColor("#3A2C52"), QColor("#9A4E3C"), QColor("#E09A52"))
_STEEL = QColor("#9FC4E8")
_MOST_IN_A_RANK = 5
_TALL_CARD, _LOW_CARD = (230, 178), (250, 74)


def health_after(battle: Battle, rounds: int) -> list[int]:
    """Each fighter's, once so many rounds are fought."""
    health = [fighter.health for fighter in battle.fighters]
    for fought in battle.rounds[:rounds]:
        for blow in fought.blows:
            health[blow.at] = max(0, health[blow.at] - blow.damage)
    return health


class BattleField(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("battle_field")
        self.setAccessibleName(self.tr("The field of battle"))
        self._battle: Battle | None = None

    def present(self, battle: Battle, index: int, reader: Reader, flagships: Collection[int] = ()) -> None:
        """``flagships`` are indices into the battle's fighters."""
        self._battle, self._reader, self.flagships = battle, reader, flagships
        self._round = battle.rounds[index] if battle.rounds else Round((), (), ())
        self.health = health_after(battle, index + 1)
        self._fell = {fighter for each in battle.rounds[: index + 1] for fighter in each.fell}
        self._fled = {fighter for each in battle.rounds[: index + 1] for fighter in each.fled}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._battle is None:
            return
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_land(painter, QRectF(self.rect()))
        cards = self._cards(self._battle, left=True) | self._cards(self._battle, left=False)
        middle = self.width() / 2
        for blow in self._round.blows:
            start, end = (_inner_edge(cards[fighter], middle) for fighter in (blow.by, blow.at))
            walls = self._battle.fighters[blow.by].breed is None
            _paint_blow(painter, start, end, middle, _STEEL if walls else palette.FIRE)
        for index, card in cards.items():
            self._paint_card(painter, card, index, self._battle.fighters[index])
            if damage := sum(blow.damage for blow in self._round.blows if blow.at == index):
                _paint_wound(painter, _inner_edge(card, middle), damage)

    def _cards(self, battle: Battle, left: bool) -> dict[int, QRectF]:
        """A rank too long to show keeps only those who strike or are struck in this round."""
        view = self._reader.view
        rank = [index for index, each in enumerate(battle.fighters) if view.is_hostile(each.seat) != left]
        if len(rank) > _MOST_IN_A_RANK:
            busy = {fighter for blow in self._round.blows for fighter in (blow.by, blow.at)}
            rank = [index for index in rank if index in busy]
        width, height = _TALL_CARD if len(rank) <= 2 else _LOW_CARD
        step = min((self.height() - 16) / max(1, len(rank)), self.width() * 0.3 * (height + 6) / width)
        scale = step / (height + 6)
        x = 14 if left else self.width() - 14 - width * scale
        top = (self.height() - step * len(rank)) / 2 + 3 * scale
        return {
            index: QRectF(x, top + row * step, width * scale, height * scale)
            for row, index in enumerate(rank)
        }

    def _paint_card(self, painter: QPainter, card: QRectF, index: int, fighter: Fighter) -> None:
        tall = card.width() < 2 * card.height()
        width, height = _TALL_CARD if tall else _LOW_CARD
        picture = QRectF(5, 5, width - 10, 118) if tall else QRectF(5, 5, 92, height - 10)
        words = QRectF(10, 125, width - 20, 48) if tall else QRectF(104, 12, width - 112, 48)
        painter.save()
        painter.translate(card.topLeft())
        painter.scale(card.width() / width, card.width() / width)
        paint_panel(painter, QRectF(0, 0, width, height))
        self._paint_picture(painter, picture, fighter)
        if index in self._fell or index in self._fled:
            self._paint_fate(painter, picture, index, fighter)
        if index in self.flagships and tall:
            paint_ribbon(painter, picture.topLeft() + QPointF(34, 4))
        elif index in self.flagships:
            paint_roundel(painter, QRectF(picture.right() - 27, picture.top() + 3, 24, 24))
        name = words.adjusted(0, 0, 0, -22)
        write(painter, name, fighter.name, fonts.font(18, fonts.BOLD), palette.GOLD_LIGHT)
        meter = words.adjusted(0, 31, -38, -6)
        share = self.health[index] / max(1, fighter.health, fighter.full_health)
        paint_bar(painter, meter, share, palette.HEALTH if fighter.breed else _STEEL)
        figure = words.adjusted(0, 24, 0, 0)
        write(painter, figure, str(self.health[index]), fonts.font(17, fonts.BOLD), palette.TEXT, RIGHT)
        painter.restore()

    def _paint_picture(self, painter: QPainter, box: QRectF, fighter: Fighter) -> None:
        if fighter.breed is None:
            painter.fillRect(box, gradient(0, box.top(), 0, box.bottom(), *_SKY[1:]))
            art.paint_icon(painter, "map/castle-4", box)
        else:
            painter.save()
            if not self._reader.view.is_hostile(fighter.seat):
                painter.translate(box.left() + box.right(), 0)
                painter.scale(-1, 1)
            paint_likeness(painter, box, fighter.breed, fighter.stage)
            painter.restore()
        if fighter.seat is not None:
            shield = QRectF(box.left() + 2, box.top() + 3, 28, 28)
            paint_shield(painter, shield, self._reader.wizards[fighter.seat].arms)

    def _paint_fate(self, painter: QPainter, box: QRectF, index: int, fighter: Fighter) -> None:
        if index in self._fled:
            icon, fate = "wing", self.tr("Fled")
        else:
            icon, fate = ("skull", self.tr("Slain")) if fighter.breed else ("flame", self.tr("Broken"))
        painter.fillRect(box, faded(palette.WELL, 0.68))
        art.paint_icon(painter, icon, box.adjusted(0, box.height() * 0.1, 0, -box.height() * 0.4))
        line = box.adjusted(0, box.height() * 0.6, 0, 0)
        write(painter, line, fate, fonts.font(19, fonts.BOLD, small_caps=True), palette.WARNING, CENTRE)


def _inner_edge(card: QRectF, middle: float) -> QPointF:
    """Far enough out that a wound shown there leaves the card readable."""
    return QPointF(card.right() + 20 if card.center().x() < middle else card.left() - 20, card.center().y())


def _paint_land(painter: QPainter, box: QRectF) -> None:
    painter.fillRect(box, gradient(0, 0, 0, box.height() * 0.85, *_SKY))
    painter.setPen(Qt.PenStyle.NoPen)
    for star in range(70):
        painter.setBrush(faded(palette.IVORY, 0.25 + star % 4 * 0.15))
        across, down = star * star * 0.377 % 1, star * 0.618 % 1
        painter.drawEllipse(QPointF(across * box.width(), down * box.height() * 0.45), 0.9, 0.9)
    for ridge, (level, shade) in enumerate(((0.72, 0.45), (0.82, 0.7), (0.92, 0.9))):
        peaks = [
            QPointF(box.width() * peak / 24, box.height() * (level + 0.045 * math.sin(peak**2 * 1.7 + ridge)))
            for peak in range(25)
        ]
        painter.setBrush(palette.mix(_SKY[2], QColor("#120C1C"), shade))
        painter.drawPolygon(QPolygonF([box.bottomLeft(), *peaks, box.bottomRight()]))


def _paint_blow(painter: QPainter, start: QPointF, end: QPointF, middle: float, colour: QColor) -> None:
    """It swells toward its victim, and bows so that a blow and its answer do not overlap."""
    bow = QPointF(middle, (start.y() + end.y()) / 2 + (-70 if start.x() < middle else 70))
    path = QPainterPath(start)
    path.quadTo(bow, end)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    for puff in range(90):
        along = puff / 89
        radius = 3 + 20 * along**2 * (1 + 0.3 * math.sin(puff * 2.4))
        centre = path.pointAtPercent(along) + QPointF(0, math.sin(puff * 1.3) * 5 * along)
        glow = QRadialGradient(centre, radius)
        glow.setColorAt(0, faded(colour, 0.55))
        glow.setColorAt(1, faded(colour.darker(160), 0))
        painter.setBrush(glow)
        painter.drawEllipse(centre, radius, radius)
    painter.restore()


def _paint_wound(painter: QPainter, centre: QPointF, damage: int) -> None:
    points = [
        centre
        + QPointF(math.cos(ray * math.tau / 24), math.sin(ray * math.tau / 24)) * (21 if ray % 2 else 27)
        for ray in range(24)
    ]
    painter.setPen(QPen(palette.GOLD_LIGHT, 1.4))
    painter.setBrush(palette.BANNER)
    painter.drawPolygon(points)
    box = QRectF(centre.x() - 26, centre.y() - 14, 52, 28)
    write(painter, box, f"−{damage}", fonts.font(18, fonts.BOLD), palette.IVORY, CENTRE)
