"""The laboratory: a flask for each school on the bench, and a cabinet of spells under it."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.magic.drawer import Drawer
from dragons_client.games.talisman.magic.flask import paint_flask
from dragons_client.games.talisman.magic.lore import COLOURS, NUMERALS
from dragons_client.games.talisman.rooms import paint_room
from dragons_client.games.talisman.vocabulary import word
from dragons_client.theme import palette
from dragons_client.theme.palette import gradient, mix
from dragons_client.theme.widgets import Label, Role
from dragons_client.theme.wording import number
from shared.games.talisman.formulas.magic import open_level
from shared.games.talisman.rules import LEVELS, SCHOOLS, School
from shared.games.talisman.view import Study, View

_BENCH = 13


class Laboratory(QWidget):
    picked = Signal(Study)

    def __init__(self) -> None:
        super().__init__()
        self._schools = [_School(school) for school in SCHOOLS]
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 0, 14, 14)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.setRowStretch(0, 42)
        grid.setRowStretch(1, 58)
        for column, school in enumerate(self._schools):
            school.picked.connect(self.picked)
            grid.addWidget(school, 1, column)
            grid.setColumnStretch(column, 1)

    def show_studies(self, view: View, chosen: tuple[str, ...]) -> None:
        for school in self._schools:
            school.show_studies(view, chosen)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        top, width = self._schools[0].y(), self.width()
        bench = top - _BENCH
        paint_room(painter, "magic/laboratory.jpg", QRectF(0, 0, width, bench), anchor=1)
        wood = gradient(0, top, 0, self.height(), QColor("#331C10"), QColor("#1B0E08"))
        wood.setColorAt(0, palette.WELL)
        wood.setColorAt(0.06, QColor("#331C10"))
        painter.fillRect(QRectF(0, top, width, self.height()), wood)
        plank = gradient(0, bench, 0, top, *map(QColor, ("#B07A44", "#6E4222", "#5A3419", "#3A200F")))
        painter.fillRect(QRectF(0, bench, width, _BENCH), plank)
        for school in self._schools:
            foot = QPointF(QRectF(school.geometry()).center().x(), bench + 2)
            height = min(bench * 0.6, school.width() * 0.85)
            paint_flask(painter, foot, height, school.school, school.full, school.brewing)


class _School(QWidget):
    """A column of the cabinet: a drawer a level, and more where a rule file has several spells in one."""

    picked = Signal(Study)

    def __init__(self, school: School) -> None:
        super().__init__()
        self.school, self.full, self.brewing = school, 0.0, False
        self._skill = Label("", Role.DIM, size=13, centred=True, wrap=True)
        self._skill.setObjectName(f"skill_{school}")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 4, 0, 0)
        self._column.setSpacing(3)
        ink = mix(COLOURS[school], palette.IVORY, 0.35)
        title = Label(word(school), Role.HEADING, colour=ink, size=20, centred=True)
        title.setFixedHeight(25)
        self._column.addWidget(title)
        self._column.addWidget(self._skill)
        self._levels: list[list[Drawer]] = [[] for _ in range(LEVELS)]
        for level in range(1, LEVELS + 1):
            self._add_drawer(level)

    def show_studies(self, view: View, chosen: tuple[str, ...]) -> None:
        skill, steps = view.skill.get(self.school, 0), view.rules.magic.skill
        reached = open_level(view.rules, skill)
        if reached < LEVELS:
            floor = steps[reached - 1] if reached else 0
            self.full = (skill - floor) / max(1, steps[reached] - floor)
            text = self.tr("Skill {skill} · {level} at {needed}").format(
                skill=number(skill), level=NUMERALS[reached], needed=number(steps[reached])
            )
        else:
            self.full, text = 1, self.tr("Skill {skill} · master").format(skill=number(skill))
        self._skill.setText(text)
        studies = [study for study in view.studies if study.school == self.school]
        self.brewing = any(study.spell in chosen for study in studies)
        for level, drawers in enumerate(self._levels, 1):
            here = [study for study in studies if study.level == level]
            while len(drawers) < len(here):
                self._add_drawer(level)
            for drawer, study in zip(drawers, here, strict=False):
                drawer.show_study(
                    study,
                    study.spell in chosen,
                    view.rules.spells.get(study.spell) or view.grimoire.get(study.spell),
                )
            for drawer in drawers[len(here) :]:
                drawer.show_no_study(steps[level - 1] if level > reached else None)

    def _add_drawer(self, level: int) -> None:
        drawer = Drawer(self.school, level)
        drawer.clicked.connect(self._pick)
        labels = 2
        self._column.insertWidget(labels + sum(map(len, self._levels[:level])), drawer, 1)
        self._levels[level - 1].append(drawer)

    def _pick(self) -> None:
        if isinstance(drawer := self.sender(), Drawer):
            self.picked.emit(drawer.study)
