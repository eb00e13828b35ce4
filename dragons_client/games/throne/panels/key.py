"""The key to the terrains: each one's picture, trait and bonuses."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dragons_client.games.throne.encyclopedia.plates import portrait
from dragons_client.games.throne.vocabulary import terrain_name, terrain_trait
from dragons_client.theme import art, fonts, palette
from dragons_client.theme.wording import set_tooltip, signed
from dragons_client.theme.writing import write
from shared.games.throne.rules import TerrainRules
from shared.games.throne.terrain import Terrain


class Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rules: TerrainRules | None = None
        self.setAccessibleName(self.tr("Key to the terrains"))
        set_tooltip(self, self.tr("Swords: the bonus for attacking from it. Shield: for defending it."))

    def present(self, rules: TerrainRules) -> None:
        if rules != self._rules:
            self._rules = rules
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._rules is None:
            return
        painter = QPainter(self)
        pitch = self.height() / len(Terrain)
        zoom = max(0.7, min(1.35, pitch / 58, self.width() / 158))
        side, line = round(44 * zoom), 17 * zoom
        name, small = fonts.font(round(16 * zoom), fonts.BOLD), fonts.font(fonts.SMALL, fonts.SEMIBOLD)
        # The lines have no room to grow with the setting for larger text.
        small.setPixelSize(round(fonts.SMALL * zoom))
        for row, terrain in enumerate(Terrain):
            box = QRectF(1, round(pitch * (row + 0.5) - side / 2), side, side)
            portrait(terrain)(painter, box)
            painter.setPen(QPen(palette.INK_DIM, 1))
            painter.drawRect(box)
            words = QRectF(side + 8, box.center().y() - line * 1.5, self.width() - side - 8, line)
            write(painter, words, terrain_name(terrain), name, palette.BANNER)
            write(painter, words.translated(0, line), terrain_trait(terrain), small, palette.INK)
            if terrain is not Terrain.CRAG:
                ground = self._rules.of(terrain)
                for place, (icon, bonus) in enumerate((("sword", ground.attack), ("shield", ground.defence))):
                    mark = QRectF(words.left() + place * 50 * zoom, words.top() + 2 * line, line, line)
                    art.paint_icon(painter, icon, mark.adjusted(1, 1, -1, -1), palette.INK_DIM)
                    write(painter, mark.adjusted(line + 2, 0, 2 * line, 0), signed(bonus), small, palette.INK)
