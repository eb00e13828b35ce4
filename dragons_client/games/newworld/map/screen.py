"""The Map screen: choosing units, and sending them. A new turn keeps the choice and the camera."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dragons_client.games.newworld.map import aiming
from dragons_client.games.newworld.map.land import Land
from dragons_client.games.newworld.map.landmarks import unnamed
from dragons_client.games.newworld.map.questions import Questions
from dragons_client.games.newworld.map.surround import Surround
from dragons_client.games.newworld.units import commands, drops
from dragons_client.games.newworld.units.card import Command
from dragons_client.games.newworld.units.commanding import CommandingScreen
from dragons_client.games.newworld.units.roster import Target
from dragons_client.games.newworld.units.strip import UnitStrip
from dragons_client.games.newworld.units.walking import Walk
from dragons_client.games.newworld.vocabulary import refusal
from dragons_client.mapview.view import Pointing
from shared.games.newworld.battle.checking import NO_TARGET
from shared.games.newworld.battle.events import BattleFought
from shared.games.newworld.events import Event
from shared.games.newworld.units.moves import NO_STEPS
from shared.games.newworld.units.unit import Unit
from shared.games.newworld.view import SeenUnit
from shared.grid.geometry import Area


class MapScreen(CommandingScreen):
    def __init__(self) -> None:
        super().__init__(full_tree=False)
        self.setObjectName("map_screen")
        self.land = Land(self.dragging)
        self.bar = UnitStrip()
        self.surround = Surround(self, self.land, self._go_home)
        self.over_land = self.surround.over_land
        self._questions = Questions(self)
        self._walk = Walk(self)
        self._opened_for: tuple[int | None] | None = None
        self._hovered: tuple[object, ...] = ()
        self.dragging.sites[self.land] = self._drop_at
        self.dragging.ended.connect(self._follow_pointer)
        self.land.clicked.connect(self._click)
        self.land.double_clicked.connect(self._double_click)
        self.land.right_clicked.connect(self._right_click)
        self.land.pointed.connect(self._follow_pointer)
        self.land.drag_wanted.connect(self._pick_up)
        self.land.step_wanted.connect(self._step)
        self.bar.chosen.connect(self._choose_and_reveal)
        self.tree.chosen.connect(self._reveal_chosen)
        for listing in (self.bar, self.tree):
            listing.opened.connect(self._open_unit)
            listing.clicked.connect(lambda: self.land.setFocus())
        self.surround.naming.clicked.connect(self._name_next)
        self.setFocusProxy(self.land)

    def bottom_bar(self) -> QWidget:
        return self.bar

    def refresh(self) -> None:
        if self._opened_for and self.roster.view.turn != self.view.turn:
            self.armed = None
        super().refresh()
        if self._opened_for != (self.view.seat,):
            self._opened_for = (self.view.seat,)
            self._go_home()
            if len(outermost := self.roster.inside(None)) == 1:
                self.choose(outermost[0].id)
        self._walk.resume()

    def show_choice(self) -> None:
        if self.bar.roster is not self.roster:
            self.land.present(self.roster.view, self.seats, self.plan)
        if self.chosen:
            # Both cards at once would stretch the window.
            self.surround.help.hide()
        super().show_choice()
        self.bar.show_roster(self.roster, self.chosen)
        self.surround.show_roster(self.roster, aiming.prompt(self.armed), len(unnamed(self.roster.view)))
        aiming.show_choice(self.land, self.roster, self.units, self.armed)
        self._hovered = ()
        self._follow_pointer()

    def hear(self, events: Sequence[Event]) -> None:
        """The latest turn's news."""
        self.land.mark_battles([event.area for event in events if isinstance(event, BattleFought)])

    def centre_on(self, area: Area) -> None:
        self.land.centre_on(area)

    def choose(self, unit: int | None) -> None:
        """And brings it into view."""
        super().choose(unit)
        self._reveal_chosen()

    def name_landmark(self, area: Area) -> None:
        """Asks for its name, if that is still the player's to give."""
        for mark in unnamed(self.view):
            if mark.area == area:
                self._questions.name(mark)

    def take_command(self, units: list[int], command: Command) -> None:
        """One that was begun on another screen."""
        self._choose_and_reveal(units)
        self.command(command)

    def aim(self, command: Command) -> None:
        unit = self.units[0]
        if command == "step" and not self.view.terms.steps:
            self.settle(refusal(NO_STEPS))
        elif command == "step" and self.roster.legs(unit):
            self._walk.begin(unit)
        elif command in ("found", "take", "destroy") and not commands.able(self.roster, self.units, command):
            self.settle(commands.given(self.roster, self.units, command))
        elif command == "found" and not commands.founders(self.roster, self.units):
            self.settle(commands.founding(self.roster, unit, unit.area))
        else:
            self.armed = command
            self.land.setFocus()
            if self.land.pointing is None:
                self.land.point_at(Pointing(unit.area))
            if command == "found":
                self.show_choice()
                aiming.reveal_sites(self.land, unit)

    def land_units(self, units: list[Unit], *, again: bool) -> None:
        if not again and self.roster.is_at_sea(units[0]) and len(self.roster.shore(units[0].area)) > 1:
            self.aim("land")
        else:
            super().land_units(units, again=again)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.surround.fit(self.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Home:
            self._go_home()
        elif event.key() == Qt.Key.Key_C and self.chosen and not event.modifiers():
            self.centre_on(self.units[0].area)
        else:
            super().keyPressEvent(event)

    def _area_at(self, pointing: Pointing) -> Area | None:
        area = self.land.area_at(pointing)
        return area if self.view.chart.holds(area) else None

    def _click(self, pointing: Pointing) -> None:
        piece, area = self.land.piece_at(pointing), self._area_at(pointing)
        colony = next((each for each in self.view.colonies if each.area == area), None)
        mark = next((each for each in unnamed(self.view) if each.area == area), None)
        if self.armed or area is None:
            self._right_click(pointing)
        elif isinstance(piece, Unit) and pointing.adding:
            others = [unit for unit in self.chosen if unit != piece.id]
            self.choose_group(others if piece.id in self.chosen else [*others, piece.id])
        elif isinstance(piece, Unit):
            stack = [unit.id for unit in self.roster.at(piece.area)]
            self.choose_group([_after(stack, self.chosen) if set(self.chosen) & set(stack) else piece.id])
        elif colony and not pointing.adding:
            self.colony_wanted.emit(colony.id)
        elif self.chosen and self.roster.may_command:
            self._right_click(pointing)
        elif mark:
            self._questions.name(mark)

    def _double_click(self, pointing: Pointing) -> None:
        area = self._area_at(pointing)
        if colony := next((each for each in self.view.colonies if each.area == area), None):
            self.colony_wanted.emit(colony.id)
        elif self.armed == "step" or isinstance(self.land.piece_at(pointing), Unit):
            self._click(pointing)

    def _right_click(self, pointing: Pointing) -> None:
        roster, units, armed, area = self.roster, self.units, self.armed, self._area_at(pointing)
        if not units or area is None:
            self.refused.emit(self.tr("Choose a unit first, then its goal."))
            return
        if not roster.may_command:
            self.settle(self.plan)
            return
        piece = self.land.piece_at(pointing)
        target: Target | None = roster.target_at(area)
        if isinstance(piece, SeenUnit) and isinstance(target, SeenUnit):
            target = piece
        if armed == "found":
            self._questions.found(area)
        elif armed == "step":
            self._walk.begin(units[0], area)
        elif armed == "land":
            self._done(commands.set_down(roster, commands.passengers(roster, units), area))
        elif armed in ("take", "destroy") and target is None:
            self.settle(refusal(NO_TARGET))
        elif target and armed in ("take", "destroy"):
            self._questions.attack(target, armed)
        elif pointing.adding:
            self.settle(commands.sent_on(roster, units, area))
        elif target and not armed and aiming.can_strike(roster, units, target):
            self._questions.attack(target, None)
        elif not armed and (ship := commands.ship_at(roster, units, area)):
            self._done(commands.loaded(roster, units, ship))
        else:
            self._done(commands.sent(roster, units, area))

    def _done(self, outcome: commands.Outcome) -> None:
        if self.settle(outcome) and self.armed:
            self.choose_group(self.chosen)

    def _step(self, east: int, south: int) -> None:
        if len(self.chosen) != 1:
            self.refused.emit(self.tr("Choose one unit to step."))
            return
        x, y = self.units[0].area
        if self._walk.step(self.units[0], (x + east, y + south)):
            self.land.point_at(None)
            self.land.reveal((x + 3 * east, y + 3 * south))

    def _pick_up(self, unit: int) -> None:
        if not any(each.area == self.roster.units[unit].area for each in self.units):
            self.choose_group([unit])
        self.dragging.begin(list(self.chosen), self.roster.group_title(self.units))

    def _drop_at(self, carried: Sequence[int], pixel: QPoint) -> drops.Drop | None:
        units = [self.roster.units[unit] for unit in carried if unit in self.roster.units]
        pointing = self.land.pointing_at(pixel)
        if not units or (area := self._area_at(pointing)) is None:
            return None
        self.land.point_at(pointing)
        return drops.on_square(self.roster, units, area)

    def _follow_pointer(self) -> None:
        if self._opened_for is None:
            return
        pointing = self.land.pointing
        area = self._area_at(pointing) if pointing else None
        on_unit = pointing is not None and isinstance(self.land.piece_at(pointing), Unit)
        # A click opens the colony, so only a unit that could march there shows its way.
        sails = any(unit.kind == "ship" for unit in self.units)
        on_colony = (sails or not self.chosen) and any(each.area == area for each in self.view.colonies)
        on_own = not self.armed and (on_unit or on_colony)
        quiet = on_own or bool(self.dragging.units) or not self.roster.may_command
        if self._hovered == (hovered := (area, on_own, quiet)):
            return
        self._hovered = hovered
        shape = Qt.CursorShape.CrossCursor if self.armed else Qt.CursorShape.ArrowCursor
        self.land.setCursor(Qt.CursorShape.PointingHandCursor if on_own else shape)
        self.surround.show_square(self.roster, area, as_site=self.armed == "found")
        movement = aiming.show_preview(
            self.land, self.roster, self.units, self.armed, None if quiet else area
        )
        if self.chosen:
            self.card.bar.show_movement(movement or self.roster.movement(self.units[0]))

    def _choose_and_reveal(self, units: list[int]) -> None:
        self.choose_group(units)
        self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        if len(self.chosen) == 1:
            x, y = self.units[0].area
            if not self.land.camera.shows(x + 0.5, y + 0.5, -1):
                self.centre_on((x, y))

    def _open_unit(self, unit: int) -> None:
        self.choose(unit)
        self.centre_on(self.roster.units[unit].area)
        self.land.setFocus()

    def _go_home(self) -> None:
        self.centre_on(self.land.home())

    def _name_next(self) -> None:
        mark = unnamed(self.roster.view)[0]
        self.centre_on(mark.area)
        self._questions.name(mark)


def _after(units: list[int], chosen: list[int]) -> int:
    """The one after the chosen one, round and round."""
    now = units.index(chosen[0]) if chosen and chosen[0] in units else -1
    return units[(now + 1) % len(units)]
