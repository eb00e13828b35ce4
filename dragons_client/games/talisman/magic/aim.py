"""The map on which a spell is aimed at an area. Where it cannot be cast lies in shadow."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPen

from dragons_client.games.talisman.magic.lore import COLOURS
from dragons_client.games.talisman.map.castles import Castles
from dragons_client.games.talisman.map.charting import knowledge_of
from dragons_client.games.talisman.map.tokens import Tokens
from dragons_client.games.talisman.scenarios.overlays import Overlays
from dragons_client.games.talisman.screen import Wizard
from dragons_client.mapview.camera import Camera
from dragons_client.mapview.view import ZOOMS, MapView, Pointing, draw_outline
from dragons_client.theme import palette
from shared.games.talisman.rules import Spell
from shared.games.talisman.targets import is_valid_area
from shared.games.talisman.view import View
from shared.grid.geometry import Area, mark_disc
from shared.grid.terrain import Terrain

_SHADOW = 0x96100604


class Aim(MapView):
    aimed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("spell_map")
        self.setAccessibleName(self.tr("Map to aim the spell on"))
        self.area: Area | None = None
        self._shown: tuple[View, Spell] | None = None
        self._pieces: tuple[Castles, Tokens] | None = None
        self._overlays: Overlays | None = None
        self._shadow = QImage()
        self._struck: list[Area] = []
        self.still_layers.append(self._draw_still)
        self.live_layers.append(self._draw_live)
        self.clicked.connect(self._aim)

    def show_spell(self, view: View, wizards: Sequence[Wizard], spell: Spell, struck: list[Area]) -> None:
        """``struck`` are the areas that it has been cast on this month."""
        self._struck = struck
        if self._shown is None or self._shown[0] is not view or self._shown[1] != spell:
            self.show_knowledge(knowledge_of(view))
            if self._shown is None:
                self.look_at(view.home[0] + 0.5, view.home[1] + 0.5, ZOOMS[3])
            self._shown, self._pieces = (view, spell), (Castles(view, wizards), Tokens(view, wizards))
            self._shadow, self._overlays = _barred(view, spell), Overlays(view)
        self.redraw()

    def _aim(self, pointing: Pointing) -> None:
        self.area = pointing.cell
        self.aimed.emit()

    def _draw_still(self, painter: QPainter, camera: Camera) -> None:
        if self._pieces and self._overlays:
            self._overlays.draw(painter, camera)
            self._pieces[0].draw(painter, camera)
            painter.drawImage(camera.rect(0, 0, self._shadow.width(), self._shadow.height()), self._shadow)

    def _draw_live(self, painter: QPainter, camera: Camera, beat: int) -> None:
        if not (self._pieces and self._shown):
            return
        self._pieces[0].draw_banners(painter, camera, beat)
        self._pieces[1].draw(painter, camera, beat)
        spell = self._shown[1]
        reach = (spell.radius + 0.5) * camera.cell
        for area in {*self._struck, *filter(None, [self.area])}:
            style = Qt.PenStyle.SolidLine if area in self._struck else Qt.PenStyle.DashLine
            painter.setPen(QPen(palette.BANNER, 2.5, style))
            painter.setBrush(palette.faded(COLOURS[spell.school], 0.3))
            painter.drawEllipse(camera.middle(area), reach, reach)
            draw_outline(painter, camera, area)


def _barred(view: View, spell: Spell) -> QImage:
    """A pixel for each area."""
    width, height = view.chart.width, view.chart.height
    reached = np.full((height, width), not spell.range)
    for area in {piece.area for pieces in (view.cities, view.dragons) for piece in pieces}:
        mark_disc(reached, area, min(spell.range, width + height))
    if spell.effect in ("move", "found"):
        known = view.chart.terrain_grid() != Terrain.UNKNOWN.value
        reached &= known
        for y, x in np.argwhere(reached).tolist():
            reached[y, x] = is_valid_area(view, spell, (x, y))
    pixels = np.where(reached, 0, _SHADOW).astype(np.uint32)
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_ARGB32).copy()
