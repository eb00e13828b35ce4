"""What is known of the square under the cursor. It lies over a corner of the map, and takes no clicks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dragons_client.games.newworld.diplomacy.royal_army import armies_at
from dragons_client.games.newworld.diplomacy.words import standing_of
from dragons_client.games.newworld.map.site_figures import SiteFigures
from dragons_client.games.newworld.units.roster import Roster
from dragons_client.games.newworld.vocabulary import (
    attitude_name,
    landmark_title,
    levelled,
    refusal,
    terrain_name,
    unit_name,
)
from dragons_client.theme import fonts, palette
from dragons_client.theme.widgets import Label, Panel, Role
from shared.games.newworld.colonies.outlook import found_fault
from shared.games.newworld.land.terrain import Terrain
from shared.games.newworld.scenarios.flagship import flagship_name
from shared.grid.geometry import Area

_WIDTH, _MARGIN = 250, 16
_MOST_NAMED = 2


class SquareCard(Panel):
    def __init__(self, land: QWidget) -> None:
        super().__init__(land)
        self._land = land
        self.setObjectName("square_card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.title = Label(role=Role.STRONG, colour=palette.GOLD_LIGHT, wrap=True)
        self.facts = Label(size=fonts.LABEL, wrap=True)
        self.fault = Label(role=Role.WARNING, size=fonts.LABEL, wrap=True)
        self.site = SiteFigures()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(10, 5, 10, 7)
        self._column.setSpacing(1)
        for widget in (self.title, self.facts, self.fault, self.site):
            self._column.addWidget(widget)
        self.hide()

    def show_square(self, roster: Roster, area: Area, *, as_site: bool, shun_left: bool) -> None:
        """``shun_left`` moves it to the other corner, from under the cursor."""
        view = roster.view
        self.title.setText(f"{terrain_name(view.chart.terrain_at(area))}  ({area[0]}, {area[1]})")
        lines = [self._cost(roster, area), *self._places(roster, area), *self._units(roster, area)]
        lines += armies_at(view, area)
        self.facts.setText("\n".join(lines))
        fault = found_fault(view, area) if as_site else None
        self.fault.setText(refusal(fault or ""))
        self.fault.setVisible(bool(fault))
        self.site.setVisible(as_site and not fault)
        if as_site and not fault:
            self.site.show_site(view, area)
        self._land.setAccessibleDescription(". ".join([self.title.text(), *lines]))
        self.show()
        self._column.invalidate()
        height = self._column.totalHeightForWidth(_WIDTH)
        left = self._land.width() - _WIDTH - _MARGIN if shun_left else _MARGIN
        self.setGeometry(left, self._land.height() - height - _MARGIN, _WIDTH, height)

    def _cost(self, roster: Roster, area: Area) -> str:
        terrain, rules = roster.view.chart.terrain_at(area), roster.view.rules.terrain
        if terrain == Terrain.UNKNOWN:
            return self.tr("Nobody of yours has seen it.")
        if terrain == Terrain.OCEAN:
            return self.tr("A ship needs {n} movement.").format(n=rules.ocean)
        cost = rules.costs(afloat=False)[terrain]
        return self.tr("Takes {n} movement.").format(n=cost) if cost else self.tr("Nobody can cross it.")

    def _owner(self, roster: Roster, seat: int) -> str:
        return " · ".join(filter(None, (roster.seats[seat].name, standing_of(roster.view.players[seat]))))

    def _places(self, roster: Roster, area: Area) -> list[str]:
        view, lines = roster.view, []
        lines += [levelled(each.name, each.level) for each in view.colonies if each.area == area]
        for colony in view.seen_colonies:
            if colony.area == area:
                lines += [levelled(colony.name, colony.level), self._owner(roster, colony.seat)]
                if colony.seen < view.turn - 1:
                    lines.append(self.tr("Last seen in turn {n}").format(n=colony.seen))
        for tribe in view.tribes:
            if tribe.ranges_over(area):
                village = self.tr("Village of the {tribe} · {attitude} · Defenders: {n}")
                words = village if tribe.area == area else self.tr("Land of the {tribe} · {attitude}")
                lines.append(
                    words.format(tribe=tribe.name, attitude=attitude_name(tribe.attitude), n=tribe.defenders)
                )
        for mark in view.landmarks:
            if mark.area == area:
                words = self.tr("{landmark}, found by {player}")
                lines.append(
                    words.format(landmark=landmark_title(mark), player=roster.seats[mark.finder].name)
                )
        return lines

    def _units(self, roster: Roster, area: Area) -> list[str]:
        seen = [unit for unit in roster.view.seen_units if unit.area == area]
        names = [
            levelled(flagship_name(roster.view, each.id) or unit_name(each.kind), each.level) for each in seen
        ]
        lines = names[:_MOST_NAMED]
        lines += [self._owner(roster, seat) for seat in sorted({unit.seat for unit in seen})]
        if own := [roster.title(unit) for unit in roster.at(area)]:
            lines.append(", ".join(own[:_MOST_NAMED]))
        if more := max(0, len(names) - _MOST_NAMED) + max(0, len(own) - _MOST_NAMED):
            lines.append(self.tr("and {n} more").format(n=more))
        return lines
