"""A small coast with a laden ship, and a player's hands on the screens that command it."""

from types import SimpleNamespace

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.newworld.map.screen import MapScreen
from dragons_client.theme.style import apply_theme
from tests.dragons_client.games.newworld.map.pixels import pixel_of_unit
from tests.dragons_client.games.newworld.scenes import Scene
from tests.dragons_server.games.newworld.builder import unit, world_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def coast(**options):
    """Land up to column 9, the ship beside it, and a leader with a soldier inland."""
    world = world_of(*("." * 10 + "~" * 3,) * 10, **options)
    ship = unit(world, 0, "ship", (10, 4))
    leader = unit(world, 0, "leader", (5, 4))
    unit(world, 1, "settler", (0, 9))
    return SimpleNamespace(
        world=world,
        ship=ship.id,
        explorer=unit(world, 0, "explorer", (10, 4), holder=ship).id,
        settler=unit(world, 0, "settler", (10, 4), holder=ship).id,
        leader=leader.id,
        soldier=unit(world, 0, "infantry", (5, 4), holder=leader).id,
        rider=unit(world, 0, "cavalry", (6, 5)).id,
    )


class Bridge:
    def __init__(self, qtbot, world, kind=MapScreen):
        if not QApplication.instance().styleSheet():
            apply_theme(QApplication.instance())
        self.screen, self.window = kind(), QWidget()
        row = QHBoxLayout()
        row.addWidget(self.screen.bottom_bar() or QWidget())
        stage = QWidget(self.window)
        stage.setFixedSize(1366, 690)
        column = QVBoxLayout(stage)
        column.addWidget(self.screen, 1)
        column.addLayout(row)
        qtbot.addWidget(self.window)
        self.window.resize(stage.size())
        self.window.show()
        self.window.activateWindow()
        self.scene = Scene(world)
        self.refusals = self.scene.show(self.screen)
        self.first = self.screen.plan
        self.screen.setFocus()
        QApplication.processEvents()
        if kind is MapScreen:
            self.screen.land.look_at(6.5, 5, 52)

    def named(self, name):
        return next((each for each in self.window.findChildren(QWidget, name) if each.isVisible()), None)

    def press(self, name):
        widget = self.named(name)
        corner = widget.rect().center()
        corner.setX(12)
        QTest.mouseClick(widget, LEFT, PLAIN, corner)

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self.window.focusWidget(), key, modifiers)

    def square(self, area):
        return self.screen.land, self.screen.land.camera.middle(area).toPoint()

    def figure(self, unit):
        return self.screen.land, pixel_of_unit(self.screen.land, unit).toPoint()

    def row(self, unit):
        return self.screen.tree.viewport(), self.screen.tree.rect_of(unit).center()

    def click(self, spot, button=LEFT, modifiers=PLAIN):
        QTest.mouseClick(spot[0], button, modifiers, spot[1])

    def hover(self, spot):
        self._send(spot[0], QEvent.Type.MouseMove, spot, Qt.MouseButton.NoButton, Qt.MouseButton.NoButton)

    def carry(self, start, end):
        self._send(start[0], QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
        self._send(start[0], QEvent.Type.MouseMove, end, Qt.MouseButton.NoButton, LEFT)

    def let_go(self, start, end):
        self._send(start[0], QEvent.Type.MouseButtonRelease, end, LEFT, Qt.MouseButton.NoButton)

    def drag(self, start, end):
        self.carry(start, end)
        self.let_go(start, end)

    def unit(self, unit):
        return self.screen.roster.units[unit]

    def orders(self, unit):
        return self.screen.plan.units[unit]

    def refused_only(self, reason):
        return self.refusals == [reason] and self.screen.plan == self.first

    @staticmethod
    def _send(widget, kind, spot, button, held):
        """To the widget that holds the mouse, wherever the mouse is."""
        place = QPointF(spot[0].mapToGlobal(spot[1]))
        QApplication.sendEvent(
            widget, QMouseEvent(kind, widget.mapFromGlobal(place), place, button, held, PLAIN)
        )
