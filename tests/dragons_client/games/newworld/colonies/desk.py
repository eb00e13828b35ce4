"""A colony screen and its bottom bar in a window, worked by mouse and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

from tests.dragons_client.games.newworld.scenes import Scene

PLAIN = Qt.KeyboardModifier.NoModifier


class Desk:
    def __init__(self, qtbot, screen, world, size=(1366, 660)):
        self.screen, self.window = screen, QWidget()
        column = QVBoxLayout(self.window)
        column.addWidget(screen, 1)
        column.addWidget(screen.bottom_bar())
        self.refusals = Scene(world).show(screen)
        qtbot.addWidget(self.window)
        self.window.setFixedSize(*size)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        screen.setFocus()

    def __getitem__(self, name):
        return self.window.findChild(QWidget, name)

    def press(self, *names):
        for name in names:
            assert self[name].isVisible(), name
            QTest.mouseClick(self[name], Qt.MouseButton.LeftButton)

    def click(self, area, held=PLAIN, button=Qt.MouseButton.LeftButton):
        QTest.mouseClick(self.screen.land, button, held, self.screen.land.camera.middle(area).toPoint())

    def point(self, area):
        QTest.mouseMove(self.screen.land, QPoint(2, 2))
        QTest.mouseMove(self.screen.land, self.screen.land.camera.middle(area).toPoint())

    def keys(self, *keys, held=PLAIN):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key, held)

    def queue(self, colony):
        return list(self.screen.plan.colonies[colony.id].queue)

    def words(self, name=""):
        within = self[name] if name else self.window
        return [label.text() for label in within.findChildren(QLabel) if label.isVisible()]
