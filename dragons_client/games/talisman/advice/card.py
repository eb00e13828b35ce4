"""The card of warnings. Each has a place of its own, so that a cure never moves the next under the mouse."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.talisman.advice.concern import Concern
from dragons_client.games.talisman.advice.concerns import ICONS, Topic
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Label, Role, Rule
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip
from shared.games.talisman.plan import Plan
from shared.scenarios.stack import Sights


class WarningsCard(Overlay):
    remedied = Signal(Plan)

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage, "warnings", 860, 520)
        well: dict[Topic, str] = {
            "flagship": self.tr("Your flagship seems safe"),
            "treasury": self.tr("The treasury will last the next few months"),
            "home": self.tr("Your home is looked after"),
            "rebellion": self.tr("Your cities are looked after"),
            "frost": self.tr("The frost spares you for now"),
            "idle": self.tr("No dragon is idle"),
            "research": self.tr("No research is wasted"),
        }
        self._rows = {topic: _Row(topic, words) for topic, words in well.items()}
        self._rules = {topic: Rule() for topic in well}
        self._close = Button(self.tr("Close"), name="warnings_close")
        set_tooltip(self._close, self.tr("Close (Esc)"))
        self._close.clicked.connect(self.dismiss)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(26, 12, 26, 16)
        column.setSpacing(2)
        column.addWidget(Label(self.tr("Warnings"), Role.TITLE, size=28, centred=True))
        for topic, row in self._rows.items():
            row.remedied.connect(self.remedied)
            column.addWidget(self._rules[topic])
            column.addWidget(row, 1)
        foot = QHBoxLayout()
        foot.addWidget(Label(self.tr("Ctrl+Z takes a remedy back."), Role.NOTE), 1)
        foot.addWidget(self._close)
        column.addLayout(foot)

    def present(self, concerns: Mapping[Topic, Concern], scenarios: Sights) -> None:
        optional: dict[Topic, object] = {"flagship": scenarios.flagship, "frost": scenarios.winter}
        for topic, sight in optional.items():
            for widget in (self._rows[topic], self._rules[topic]):
                widget.setVisible(sight is not None)
        self.panel.setMaximumHeight(520 + 70 * sum(sight is not None for sight in optional.values()))
        focused = any(row.button.hasFocus() for row in self._rows.values())
        for topic, row in self._rows.items():
            row.present(concerns.get(topic))
        if focused and not any(row.button.hasFocus() for row in self._rows.values()):
            self._first_button().setFocus()

    def open(self) -> None:
        super().open()
        self._first_button().setFocus()

    def _first_button(self) -> Button:
        return next((row.button for row in self._rows.values() if not row.button.isHidden()), self._close)


class _Row(QWidget):
    remedied = Signal(Plan)

    def __init__(self, topic: Topic, all_well: str) -> None:
        super().__init__()
        self._topic, self._all_well = topic, all_well
        self._remedy: Plan | None = None
        self._icon = Icon(ICONS[topic], 36)
        self._headline = ElidingLabel("", Role.SUBHEADING)
        self._headline.setObjectName(f"warning_{topic}")
        self._detail = Label("", Role.DIM, wrap=True)
        self.button = Button(name=f"remedy_{topic}", primary=True)
        self.button.setMinimumWidth(210)
        self.button.clicked.connect(lambda: self.remedied.emit(self._remedy))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self._headline)
        words.addWidget(self._detail)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(14)
        row.addWidget(self._icon)
        row.addLayout(words, 1)
        row.addWidget(self.button)

    def present(self, concern: Concern | None) -> None:
        self._remedy = concern.remedy if concern else None
        self._detail.setVisible(concern is not None)
        self.button.setVisible(self._remedy is not None)
        if concern is None:
            self._icon.set_icon("tick", palette.GOOD)
            self._headline.setText(self._all_well)
            self._headline.set_colour(palette.DIM)
            return
        colour = palette.WARNING if concern.grave else None
        self._icon.set_icon(ICONS[self._topic], colour)
        self._headline.setText(concern.headline)
        self._headline.set_colour(colour)
        self._detail.setText(concern.detail)
        self.button.setText(concern.action)
        self.button.setAccessibleDescription(concern.headline)
        set_tooltip(self.button, f"{concern.headline}\n{concern.detail}")
