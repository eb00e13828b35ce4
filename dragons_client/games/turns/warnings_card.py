"""The card of warnings. Each has a place of its own, so that a cure never moves the next under the mouse."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dragons_client.games.turns.concern import Concern, Watch
from dragons_client.theme import palette
from dragons_client.theme.widgets import Button, ElidingLabel, Icon, Label, Role, Rule
from dragons_client.theme.widgets.overlay import Overlay
from dragons_client.theme.wording import set_tooltip

_FRAME = 170
_ROW = 70


class WarningsCard(Overlay):
    remedied = Signal(object)
    link_wanted = Signal(object)

    def __init__(self, stage: QWidget, watches: Sequence[Watch]) -> None:
        super().__init__(stage, "warnings", 860, _FRAME + _ROW * len(watches))
        self._rows = {watch.key: _Row(watch) for watch in watches}
        self._rules = {watch.key: Rule() for watch in watches}
        self._close = Button(self.tr("Close"), name="warnings_close")
        set_tooltip(self._close, self.tr("Close (Esc)"))
        self._close.clicked.connect(self.dismiss)
        column = QVBoxLayout(self.panel)
        column.setContentsMargins(26, 12, 26, 16)
        column.setSpacing(2)
        column.addWidget(Label(self.tr("Warnings"), Role.TITLE, size=28, centred=True))
        for topic, row in self._rows.items():
            row.remedied.connect(self.remedied)
            row.link_wanted.connect(self.link_wanted)
            column.addWidget(self._rules[topic])
            column.addWidget(row, 1)
        foot = QHBoxLayout()
        foot.addWidget(Label(self.tr("Ctrl+Z takes a remedy back."), Role.NOTE), 1)
        foot.addWidget(self._close)
        column.addLayout(foot)

    def show_rows(self, shown: Mapping[str, bool]) -> None:
        """For the warnings that only some games have use for."""
        for topic, visible in shown.items():
            self._rows[topic].setVisible(visible)
            self._rules[topic].setVisible(visible)
        self.panel.setMaximumHeight(_FRAME + _ROW * sum(not row.isHidden() for row in self._rows.values()))

    def present(self, concerns: Mapping[str, Concern]) -> None:
        focused = any(row.button.hasFocus() for row in self._rows.values())
        for topic, row in self._rows.items():
            row.present(concerns.get(topic))
        if focused and not any(row.button.hasFocus() for row in self._rows.values()):
            self._first_button().setFocus()

    def open(self) -> None:
        super().open()
        self._first_button().setFocus()

    def _first_button(self) -> Button:
        buttons = (button for row in self._rows.values() for button in (row.button, row.show_me))
        return next((button for button in buttons if not button.isHidden()), self._close)


class _Row(QWidget):
    remedied = Signal(object)
    link_wanted = Signal(object)

    def __init__(self, watch: Watch) -> None:
        super().__init__()
        self._watch = watch
        self._remedy: object = None
        self._link: object = None
        self._icon = Icon(watch.icon, 36)
        self._headline = ElidingLabel("", Role.SUBHEADING)
        self._headline.setObjectName(f"warning_{watch.key}")
        self._detail = Label("", Role.DIM, wrap=True)
        self.button = Button(name=f"remedy_{watch.key}", primary=True)
        self.button.setMinimumWidth(210)
        self.button.clicked.connect(lambda: self.remedied.emit(self._remedy))
        self.show_me = Button(QCoreApplication.translate("WarningsCard", "Show me"), name=f"show_{watch.key}")
        set_tooltip(
            self.show_me, QCoreApplication.translate("WarningsCard", "Go there, and see to it yourself")
        )
        self.show_me.clicked.connect(lambda: self.link_wanted.emit(self._link))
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
        row.addWidget(self.show_me)

    def present(self, concern: Concern | None) -> None:
        self._remedy = concern.remedy if concern else None
        self._link = concern.link if concern else None
        self.show_me.setVisible(self._link is not None)
        self._detail.setVisible(concern is not None)
        self.button.setVisible(self._remedy is not None)
        if concern is None:
            self._icon.set_icon("tick", palette.GOOD)
            self._headline.setText(self._watch.all_well)
            self._headline.set_colour(palette.DIM)
            return
        colour = palette.WARNING if concern.grave else None
        self._icon.set_icon(self._watch.icon, colour)
        self._headline.setText(concern.headline)
        self._headline.set_colour(colour)
        self._detail.setText(concern.detail)
        self.button.setText(concern.action)
        for button in (self.button, self.show_me):
            button.setAccessibleDescription(concern.headline)
        set_tooltip(self.button, f"{concern.headline}\n{concern.detail}")
