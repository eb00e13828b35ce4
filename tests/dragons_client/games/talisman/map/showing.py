"""Shows a screen with a stand-in for the table, which accepts every plan and notes what was asked of it."""

from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from dragons_client.theme.style import apply_theme
from shared.games.talisman.edits import standing_plan
from tests.dragons_client.games.talisman.map.scene import WIZARDS


class Showing(QWidget):
    def __init__(self, qtbot, screen_type, view):
        super().__init__()
        apply_theme(QApplication.instance())
        qtbot.addWidget(self)
        self.shown, self.asked = screen_type(), []
        self.shown.plan_edited.connect(lambda plan: self.shown.present(self.shown.view, plan, WIZARDS))
        self.shown.refused.connect(lambda reason: self.asked.append(("refused", reason)))
        self.shown.quest_wanted.connect(lambda dragons, goal: self.asked.append(("quest", dragons, goal)))
        self.shown.area_wanted.connect(lambda area: self.asked.append(("area", area)))
        self.shown.bottom_bar().setFixedSize(640, 88)
        column = QVBoxLayout(self)
        # The offscreen platform warns of any window with a minimum size.
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self.shown, 1)
        column.addWidget(self.shown.bottom_bar())
        self.begin_month(view)
        self.resize(1366, 676)
        with qtbot.waitActive(self):
            self.show()
            self.activateWindow()

    def begin_month(self, view):
        self.shown.present(view, standing_plan(view), WIZARDS)

    @property
    def plan(self):
        return self.shown.plan

    def __getitem__(self, name):
        return self.findChild(QWidget, name)
