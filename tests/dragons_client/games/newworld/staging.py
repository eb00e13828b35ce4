"""A window of the least size that the game gives a screen."""

from PySide6.QtWidgets import QWidget


def stage(qtbot, screen):
    screen.stage = QWidget()
    qtbot.addWidget(screen.stage)
    screen.setParent(screen.stage)
    for widget in (screen, screen.stage):
        widget.resize(1300, 560)
    screen.stage.show()
