"""What a colony could make of a site, shown before it is founded."""

from PySide6.QtWidgets import QGridLayout, QWidget

from dragons_client.games.newworld.map.sites import GATHERERS, best_yields, has_port
from dragons_client.games.newworld.vocabulary import building_name, commodity_icon
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Icon, Label
from dragons_client.theme.wording import signed
from shared.games.newworld.colonies.colony import BuildingKind
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.view import View
from shared.grid.geometry import Area


class SiteFigures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("site_figures")
        self.figures: dict[BuildingKind, Label] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(2, 1)
        icons = {kind: commodity_icon(commodity) for kind, commodity in GATHERERS.items()}
        icons["dock"] = "ship"
        for row, (kind, icon) in enumerate(icons.items()):
            self.figures[kind] = Label(size=fonts.LABEL)
            grid.addWidget(Icon(icon, 18), row, 0)
            grid.addWidget(Label(building_name(kind), size=fonts.LABEL), row, 1)
            grid.addWidget(self.figures[kind], row, 2)
        self._blank = Label(self.tr("Some land here is unexplored."), size=fonts.SMALL, colour=palette.DIM)
        grid.addWidget(self._blank, len(icons), 0, 1, 3)

    def show_site(self, view: View, area: Area) -> None:
        """The best first building of each kind."""
        for kind, best in best_yields(view, area).items():
            words = self.tr("up to {n} a turn").format(n=signed(best)) if best > 0 else self.tr("nothing")
            self._say(kind, words, good=best > 0)
        port = has_port(view, area)
        self._say("dock", self.tr("can be built") if port else self.tr("no shore in reach"), good=port)
        reach = view.chart.around(area, view.rules.colonies.at_level(1).reach)
        self._blank.setVisible(any(view.chart.terrain_at(each) == Terrain.UNKNOWN for each in reach))

    def _say(self, kind: BuildingKind, words: str, *, good: bool) -> None:
        self.figures[kind].setText(words)
        self.figures[kind].set_colour(palette.GOOD if good else palette.DIM)
