"""The chosen spells, each with its progress and the months that it has left."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from dragons_client.games.talisman.magic.lore import COLOURS
from dragons_client.games.talisman.vocabulary import spell_name, spell_text
from dragons_client.theme import palette
from dragons_client.theme.widgets import Bar, ElidingLabel, Icon, Label, Role
from dragons_client.theme.wording import number, plural
from shared.games.talisman.rules import Spell
from shared.games.talisman.view import Study


class Projects(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("projects")
        self.setAccessibleName(self.tr("Spells being researched"))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows: list[_Project] = []
        self._advice = Label("", Role.NOTE, wrap=True, centred=True)
        self._advice.setObjectName("research_advice")
        sheet = QWidget()
        self._column = QVBoxLayout(sheet)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._advice)
        self._column.addStretch()
        self.setWidget(sheet)

    def show_studies(
        self, studies: list[Study], energy: int, all_known: bool, grimoire: dict[str, Spell]
    ) -> None:
        """``energy`` is what each gains in a month."""
        advice = self.tr(
            "Pick a spell from the cabinet. You learn what it does only once it is researched, "
            "and the work opens the next level of its school."
        )
        if grimoire:
            advice = self.tr(
                "The grimoire lies open: point at a drawer to read what its spell does, and pick one."
            )
        self._advice.setText(self.tr("You know every spell in the cabinet.") if all_known else advice)
        self._advice.setVisible(not studies)
        while len(self._rows) < len(studies):
            self._rows.append(_Project())
            self._column.insertWidget(len(self._rows), self._rows[-1])
        while len(self._rows) > len(studies):
            self._rows[-1].hide()
            self._rows.pop().deleteLater()
        for row, study in zip(self._rows, studies, strict=True):
            row.show_study(study, energy, grimoire.get(study.spell))


class _Project(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._icon, self._bar = Icon("spell", 30), Bar(thickness=9)
        self._name, self._left = ElidingLabel("", Role.STRONG), Label("", Role.DIM)
        self._done = ElidingLabel("", Role.DIM, size=13)
        self._effect = Label("", Role.NOTE, wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._icon, 0, 0, 3, 1)
        grid.addWidget(self._name, 0, 1)
        grid.addWidget(self._left, 0, 2)
        grid.addWidget(self._bar, 1, 1, 1, 2)
        grid.addWidget(self._done, 2, 1, 1, 2)
        grid.addWidget(self._effect, 3, 1, 1, 2)

    def show_study(self, study: Study, energy: int, spell: Spell | None) -> None:
        self._effect.setText(spell_text(spell) if spell else "")
        self._effect.setVisible(spell is not None)
        self._icon.set_icon(study.school)
        self._name.setText(spell_name(study.name))
        self._bar.set_colour(COLOURS[study.school])
        self._bar.set_value(study.energy, study.needed)
        done = (
            self.tr("{done} of {needed} · cannot be dropped")
            if study.begun
            else self.tr("{done} of {needed}")
        )
        self._done.setText(done.format(done=number(study.energy), needed=number(study.needed)))
        self._left.setObjectName(f"months_{study.spell}")
        self._left.set_colour(palette.GOLD_LIGHT if energy else palette.WARNING)
        if energy:
            months = -((study.energy - study.needed) // energy)
            self._left.setText(plural(months, self.tr("this month"), self.tr("{n} months")))
        else:
            self._left.setText(self.tr("stalled"))
